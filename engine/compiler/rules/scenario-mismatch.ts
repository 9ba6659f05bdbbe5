import type { Rule } from './rule.ts';

export const scenarioMismatch: Rule = {
  id: 'scenario-mismatch',
  description: 'A scenario names something that the journey does not have, and so is sure to fail.',
  severity: 'error',
};
