import type { Rule } from './rule.ts';

export const unusedCall: Rule = {
  id: 'unused-call',
  description: 'No screen makes a call.',
  severity: 'warning',
  check(model, report, isSound) {
    for (const { kind, id, path } of isSound ? model.unused : []) {
      const message = `No screen makes the call "${id}". Run it with { "call": "${id}" }, or remove it.`;
      if (kind === 'call') report({ path, within: { key: true } }, message);
    }
  },
};
