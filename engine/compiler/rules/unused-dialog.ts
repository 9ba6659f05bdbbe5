import { openersOf } from '../analysis/openers.ts';
import type { Rule } from './rule.ts';

export const unusedDialog: Rule = {
  id: 'unused-dialog',
  description: 'Nothing opens a dialog.',
  severity: 'warning',
  check(model, report, isSound) {
    for (const id of isSound ? Object.keys(model.journey.dialogs ?? {}) : []) {
      const message = `Nothing opens the dialog "${id}". Open it with { "open": "${id}" }, or remove it.`;
      if (openersOf(id, model).length === 0) report({ path: ['dialogs', id], within: { key: true } }, message);
    }
  },
};
