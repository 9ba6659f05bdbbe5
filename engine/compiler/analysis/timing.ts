import type { Model } from '../model/model.ts';
import type { ScreenNode, Slot, ValueNode } from '../model/nodes.ts';
import type { Target, Use } from '../model/scope.ts';
import { Solver } from '../model/solver.ts';

// The places that may read a thing are kept as bits: the lowest for `start`, then one for each screen in order. A
// value's places are those common to all that it reads, so checking a read never walks through values.

const ANYWHERE = -1n;
const ANY_SCREEN = -2n;

export type Reader = ScreenNode | 'start';

export interface Timing {
  isTooEarly: (use: Use, reader: Reader) => boolean;
  /** For a read that is too early: it, the reads of values behind it, and last the read that is at fault. */
  trace: (use: Use, reader: Reader) => Use[];
}

function timing(placesOf: (target: Target) => bigint): Timing {
  const placesFor = ({ target }: Use): bigint => (target.kind === 'value' ? ofValue(target.value) : placesOf(target));
  const ofValue: (value: ValueNode) => bigint = new Solver().remember(
    (value: ValueNode) => value.reads.reduce((places, use) => places & placesFor(use), ANYWHERE),
    ANYWHERE,
  );
  const isTooEarly = (use: Use, reader: Reader): boolean =>
    (reader === 'start' || !reader.isSideTrip) &&
    BigInt.asUintN(1, placesFor(use) >> BigInt(reader === 'start' ? 0 : reader.order + 1)) === 0n;
  return {
    isTooEarly,
    trace(use, reader) {
      const chain = new Set([use]);
      for (const { target } of chain) {
        const inner = target.kind === 'value' && target.value.reads.find((each) => isTooEarly(each, reader));
        if (inner) chain.add(inner);
      }
      return [...chain];
    },
  };
}

/** An answer is too early where no way has asked it. A side trip's may have been asked anywhere. */
export function answerTiming(model: Model): Timing {
  const ofSlot = new Solver().remember((slot: Slot) => {
    let places = slot === model.answers ? ANY_SCREEN : 0n;
    for (const screen of slot.under.keys()) places |= screen.isSideTrip ? ANY_SCREEN : screen.onward << 1n;
    return places;
  }, ANYWHERE);
  return timing((target) =>
    target.kind === 'answer' ? target.slots.reduce((all, slot) => all | ofSlot(slot), 0n) : ANYWHERE,
  );
}

/** A step's completeness, and a result that only submits fetch, are too early on the screens that lead to them. */
export function progressTiming(model: Model): Timing {
  const earlier = new Map<ScreenNode, bigint>();
  for (const screen of model.screens.values()) {
    const bits = screen.before.map((from) => (earlier.get(from) ?? 0n) | (2n << BigInt(from.order)));
    earlier.set(
      screen,
      bits.reduce((all, each) => all | each, 0n),
    );
  }
  const ofScreen = (screen: ScreenNode): bigint => ANY_SCREEN & ~(screen.isSideTrip ? 0n : (earlier.get(screen) ?? 0n));
  const ofResult = new Solver().remember((id: string) => {
    const fetch = model.fetches.get(id);
    if (!fetch || fetch.isFetchedElsewhere) return ANYWHERE;
    return [...fetch.steps].reduce((all, step) => all | ofScreen(step.screen), 0n);
  }, ANYWHERE);
  return timing((target) => {
    if (target.kind === 'complete') return ofScreen(target.step.screen);
    return target.kind === 'result' ? ofResult(target.call.id) : ANYWHERE;
  });
}

/** Every read made on a screen or in `start`, with where that is. */
export function placedReads(model: Model): { use: Use; reader: Reader }[] {
  const placed = model.startReads.map((use): { use: Use; reader: Reader } => ({ use, reader: 'start' }));
  for (const use of model.reads) if (use.scope.screen) placed.push({ use, reader: use.scope.screen });
  return placed;
}
