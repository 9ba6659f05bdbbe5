import type { Rule } from './rule.ts';

const FIXES = {
  go: 'Put it in a row of "next".',
  leave: 'Put it in a row of "next".',
  submit: 'The step is already being submitted, so remove it.',
  restart: 'Put it on a button.',
};

export const actionInSubmit: Rule = {
  id: 'action-in-submit',
  description: 'A submit holds go, leave, submit or restart.',
  severity: 'error',
  check({ actions }, report) {
    for (const { source, path, scope } of actions) {
      if (!scope.submitOf || scope.isAfterFailure) continue;
      for (const [name, fix] of Object.entries(FIXES)) {
        const hasNoNext = scope.submitOf.screen.kind === 'dialog' && name !== 'submit';
        const message = `"${name}" cannot be part of the submit of "${scope.submitOf.name}". ${hasNoNext ? FIXES.restart : fix}`;
        if (name in source) report({ path: [...path, name], within: { key: true } }, message);
      }
    }
  },
};
