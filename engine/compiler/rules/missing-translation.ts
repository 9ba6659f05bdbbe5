import type { Rule } from './rule.ts';

export const missingTranslation: Rule = {
  id: 'missing-translation',
  description: 'A catalogue has no translation of a text, or of a built-in message.',
  severity: 'warning',
};
