import type { Rule } from './rule.ts';

export const unusedPart: Rule = {
  id: 'unused-part',
  description: 'No screen shows a part.',
  severity: 'warning',
  check(model, report, isSound) {
    for (const { kind, id, path } of isSound ? model.unused : []) {
      const message = `No screen shows the part "${id}". Place it with { "type": "part", "use": "${id}" }, or remove it.`;
      if (kind === 'part') report({ path, within: { key: true } }, message);
    }
  },
};
