import type { StepNode } from '../model/nodes.ts';
import type { Scope } from '../model/scope.ts';
import type { Rule } from './rule.ts';

function faultOf({ submitOf, isAfterFailure }: Scope, storing: Set<StepNode>): string | undefined {
  if (!submitOf || isAfterFailure) return 'Put it in the "submit" of a screen, so that every answer has been checked.';
  if (submitOf.block) return `Move it from section "${submitOf.name}" to the "submit" of its screen.`;
  if (!submitOf.screen.isMain)
    return `Put it on a screen that "next" leads to from the start, which "${submitOf.name}" is not.`;
  if (submitOf.screen.source.final) return 'Put it on the screen before the final one.';
  return storing.has(submitOf) ? `The submit of "${submitOf.name}" stores already.` : undefined;
}

export const misplacedStore: Rule = {
  id: 'misplaced-store',
  description: 'A store is not in the submit of a screen on the main way.',
  severity: 'error',
  check({ serverCalls }, report) {
    const storing = new Set<StepNode>();
    for (const { call, scope, path } of serverCalls) {
      if (call.service?.kind !== 'store') continue;
      const fix = faultOf(scope, storing);
      if (fix) report({ path, within: { key: true } }, `"store" cannot be used here. ${fix}`);
      else if (scope.submitOf) storing.add(scope.submitOf);
    }
  },
};
