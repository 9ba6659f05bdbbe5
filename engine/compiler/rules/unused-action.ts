import type { Rule } from './rule.ts';

export const unusedAction: Rule = {
  id: 'unused-action',
  description: 'No screen runs a named list of actions.',
  severity: 'warning',
  check(model, report, isSound) {
    for (const { kind, id, path } of isSound ? model.unused : []) {
      const message = `No screen runs the actions "${id}". Run them with { "run": "${id}" }, or remove them.`;
      if (kind === 'action') report({ path, within: { key: true } }, message);
    }
  },
};
