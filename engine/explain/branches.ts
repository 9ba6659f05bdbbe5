import type { Expr } from '../expression/ast.ts';
import type { Program } from '../runtime/index.ts';
import { isComplete } from '../runtime/model/steps.ts';
import { isOpen, isReached } from '../runtime/model/way.ts';
import type { World } from '../runtime/model/world.ts';
import { required } from '../runtime/program/outline.ts';
import { matchingRow } from './why/screens.ts';

/** A row of `start` or of a screen's `next`, by its id in the flow. */
const branchId = (screen: string | null, row: number): string =>
  screen === null ? `start:${row}` : `next:${screen}:${row}`;

/** The ids of the branches that some visits took, given how conditions came out and which screens were submitted. */
export function branchesTaken(
  { start, screens }: Program,
  cameOut: (condition: Expr, outcome: boolean) => boolean,
  submitted: ReadonlySet<string>,
): string[] {
  const tables = [{ step: null, next: start }, ...screens];
  return tables.flatMap(({ step, next }) =>
    next.flatMap(({ when }, row) => {
      const decider = when ?? next[row - 1]?.when;
      const isTaken = decider ? cameOut(decider, when !== undefined) : step === null || submitted.has(step);
      return isTaken ? [branchId(step, row)] : [];
    }),
  );
}

/** The screens and branches from the start to where the visit's answers lead, by their ids in the flow. */
export function pathOf(world: World): Set<string> {
  const path = new Set(['start', branchId(null, matchingRow(world, null))]);
  const frozen = world.store.fact('frozen');
  for (const screen of world.outline.screens.values()) {
    const isVisited = world.store.row('visited', screen.id) === true;
    if (!isReached(world, screen) && !(isVisited && isOpen(world, screen))) continue;
    path.add(`screen:${screen.id}`);
    if (screen.id !== frozen?.screen && isComplete(world, required(world.outline.steps, screen.id)))
      path.add(branchId(screen.id, matchingRow(world, screen)));
  }
  return path;
}
