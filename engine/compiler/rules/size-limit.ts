import type { Rule } from './rule.ts';

export const sizeLimit: Rule = {
  id: 'size-limit',
  description: 'An expression, a text or the journey with its parts written out is too large.',
  severity: 'error',
};
