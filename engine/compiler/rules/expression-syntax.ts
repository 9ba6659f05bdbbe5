import type { Rule } from './rule.ts';

export const expressionSyntax: Rule = {
  id: 'expression-syntax',
  description: 'An expression or a template does not parse.',
  severity: 'error',
};
