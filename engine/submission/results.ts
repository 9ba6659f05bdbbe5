import { actionsOf, allActions } from '../describe/contents.ts';
import { slotOf } from '../runtime/model/results.ts';
import { scopesOf } from '../runtime/model/scopes.ts';
import { isReached } from '../runtime/model/way.ts';
import type { World } from '../runtime/model/world.ts';
import type { Action, Call, StoreService } from '../runtime/program/actions.ts';
import type { BlockInfo, Outline, StepInfo } from '../runtime/program/outline.ts';
import type { RefusalError } from '../runtime/service/wire.ts';
import { stepError } from './errors.ts';
import { isProven, type IsSigned } from './proofs.ts';

/** A place that makes a call. */
export interface Fetch {
  call: Call;
  step: StepInfo;
  block?: BlockInfo;
}

const callsAmong = (actions: Action[]): Call[] =>
  allActions(actions).flatMap((action) => (action.do === 'call' ? [action.call] : []));

/** By id: where the calls are made whose results the server both needs and signs. */
export function signedFetches(outline: Outline, shellActions: Action[], store: StoreService): Map<string, Fetch[]> {
  const fetches: Fetch[] = [
    ...[...outline.steps.values()].flatMap((step) => {
      const { onEnter, submit } = step.step;
      const others = step.screen.kind === 'shell' ? shellActions : (step.screen.dialog?.onClose ?? []);
      return callsAmong([...onEnter, ...submit, ...others]).map((call) => ({ call, step }));
    }),
    ...[...outline.blocks.values()].flatMap((block) =>
      block.block.type === 'section'
        ? []
        : callsAmong(actionsOf(block.block)).map((call) => ({ call, step: block.step, block })),
    ),
  ];
  const byId = store.calls.map(({ id }): [string, Fetch[]] => [
    id,
    fetches.filter(({ call }) => call.id === id && call.relay),
  ]);
  return new Map(byId.filter(([, places]) => places.length > 0));
}

/** The results that were claimed without the server's word, or for other answers than these. */
export function unprovenResults(world: World, fetches: Map<string, Fetch[]>, isSigned: IsSigned): RefusalError[] {
  return Object.entries(world.store.state.results).flatMap(([slot, claim]) => {
    const places = fetches.get(slot.split('@')[0] ?? '');
    if (!places || (claim.value === null && !claim.proof)) return [];
    const isGenuine = places.some(({ call, step, block }) =>
      (block ? scopesOf(world, block) : [world.places.screenScope(step.screen)]).some(
        (scope) => slotOf(call.id, call.row, scope) === slot && isProven(world, call, scope, claim, isSigned),
      ),
    );
    const blamed =
      places.findLast(({ step: { screen } }) => screen.screen.main && isReached(world, screen)) ?? places[0];
    return isGenuine || !blamed ? [] : [stepError(world, blamed.step, blamed.call.id)];
  });
}
