import type { StepInfo } from '../program/outline.ts';
import type { StepRule } from '../program/program.ts';
import { holds, textOf } from './reading.ts';
import type { World } from './world.ts';

export function isBroken(world: World, step: StepInfo, { when, test }: StepRule): boolean {
  const scope = world.places.screenScope(step.screen);
  return holds(world, when, scope) && !holds(world, test, scope);
}

/** The message of the rule that stopped a submit, for the block that it points at or else for its step. */
export function ruleMessageAt(world: World, keyOrStep: string): string | null {
  const fault = world.store.row('ruleFaults', keyOrStep);
  const step = fault && world.outline.steps.get(fault.step);
  const rule = step?.step.rules?.[fault?.rule ?? 0];
  if (!step || !rule || !(fault.isFresh || isBroken(world, step, rule))) return null;
  return textOf(world, rule.message, world.places.screenScope(step.screen));
}
