import type { Rule } from './rule.ts';

export const unstoredFile: Rule = {
  id: 'unstored-file',
  description: 'A journey takes uploads, but stores no submission to keep them.',
  severity: 'warning',
  check({ fields, serverCalls }, report, isSound) {
    if (!isSound || serverCalls.some(({ call }) => call.service?.kind === 'store')) return;
    for (const { source, block, fullName } of fields) {
      const message = `The files of "${fullName}" will be deleted after two days, as nothing stores them. Add { "store": true } to the "submit" of the last screen that asks anything.`;
      if (source.type === 'file') report({ path: [...block.path, 'type'] }, message);
    }
  },
};
