import type { Rule } from './rule.ts';

export const internalError: Rule = {
  id: 'internal-error',
  description: 'The check stopped before its end.',
  severity: 'error',
};
