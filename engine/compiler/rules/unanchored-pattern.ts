import { isAnchored, patternFault } from '../analysis/patterns.ts';
import type { Rule } from './rule.ts';

export const unanchoredPattern: Rule = {
  id: 'unanchored-pattern',
  description: 'A pattern has neither `^` nor `$`, so it accepts any text that contains a match.',
  severity: 'warning',
  check({ fields }, report) {
    for (const { source, block } of fields) {
      const pattern = 'pattern' in source ? source.pattern : undefined;
      if (pattern === undefined || isAnchored(pattern) || patternFault(pattern)) continue;
      const fix = 'Put it between ^ and $ to match the whole answer, or start it with ^.* if a part is enough.';
      report({ path: [...block.path, 'pattern'] }, `This pattern accepts any text that contains a match. ${fix}`);
    }
  },
};
