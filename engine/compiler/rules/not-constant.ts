import type { Rule } from './rule.ts';

export const notConstant: Rule = {
  id: 'not-constant',
  description: 'An id, a name, a param or a fixed setting depends on something that can change.',
  severity: 'error',
};
