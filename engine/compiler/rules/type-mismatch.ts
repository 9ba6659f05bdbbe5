import type { Rule } from './rule.ts';

export const typeMismatch: Rule = {
  id: 'type-mismatch',
  description: 'A value is not of the kind that its place needs.',
  severity: 'error',
};
