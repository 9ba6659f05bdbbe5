import type { Rule } from './rule.ts';

export const openapi: Rule = {
  id: 'openapi',
  description: 'A call cannot be bound to an operation of an OpenAPI document.',
  severity: 'error',
};
