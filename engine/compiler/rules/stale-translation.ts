import type { Rule } from './rule.ts';

export const staleTranslation: Rule = {
  id: 'stale-translation',
  description: 'A catalogue translates a text, or names a place, that the journey does not have.',
  severity: 'warning',
};
