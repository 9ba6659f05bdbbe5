import type { Rule } from './rule.ts';

export const translationMismatch: Rule = {
  id: 'translation-mismatch',
  description: 'A translation has other holes, conditions or links than its original.',
  severity: 'error',
};
