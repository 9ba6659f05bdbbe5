import { unreadIn } from '../analysis/unread.ts';
import type { Rule } from './rule.ts';

export const unusedValue: Rule = {
  id: 'unused-value',
  description: 'Nothing reads a value.',
  severity: 'warning',
  check(model, report, isSound) {
    for (const id of isSound ? unreadIn(model, 'values') : []) {
      report(
        { path: ['values', id], within: { key: true } },
        `Nothing reads the value "${id}". Use it as values.${id}, or remove it.`,
      );
    }
  },
};
