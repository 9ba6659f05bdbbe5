import { unreadIn } from '../analysis/unread.ts';
import type { Rule } from './rule.ts';

export const unusedVariable: Rule = {
  id: 'unused-variable',
  description: 'Nothing reads a variable.',
  severity: 'warning',
  check(model, report, isSound) {
    for (const id of isSound ? unreadIn(model, 'vars') : []) {
      report(
        { path: ['vars', id], within: { key: true } },
        `Nothing reads the variable "${id}". Use it as vars.${id}, or remove it and whatever sets it.`,
      );
    }
  },
};
