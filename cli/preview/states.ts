import type { CompiledJourney } from '../../engine/runtime/index.ts';
import type { Act } from '../../engine/scenario/steps.ts';
import type { Setting } from '../../stories/story/book.ts';
import { Replay } from '../../stories/story/replay.ts';
import { isInFront, sightOf, unlessFailing, type Take } from './takes.ts';

const WAIT_MS = 250;
const MAX_WAITS = 240;

/** How to reach a state. */
export interface Way {
  setting: Setting;
  steps: Act[];
}

export interface States {
  empty: Way;
  filled: Way | undefined;
  errors: Way | undefined;
}

/** An unbroken time on one screen, section or dialog, as places in a take's steps. */
interface Stay {
  take: Take;
  arrival: number;
  /** Those at which no other dialog covers it. */
  moments: number[];
}

function staysOn(id: string, take: Take): Stay[] {
  const stays: Stay[] = [];
  let wasThere = false;
  for (const [moment, sight] of take.sights.entries()) {
    const isThere = sight.open.includes(id) || sight.dialogs.includes(id);
    if (isThere && !wasThere) stays.push({ take, arrival: moment, moments: [] });
    if (isInFront(id, sight)) stays.at(-1)?.moments.push(moment);
    wasThere = isThere;
  }
  return stays;
}

function wayTo({ setting, steps }: Take, moment: number): Way {
  return { setting, steps: steps.slice(0, moment + 1) };
}

/** Whether the stay ends by the journey's doing rather than the browser's, which suggests that its answers were good. */
function goesOn({ take, moments }: Stay): boolean {
  const next = take.steps[(moments.at(-1) ?? 0) + 1];
  return next !== undefined && ('submit' in next || 'press' in next || 'wait' in next);
}

/** The moments just after each answer, and after the waits and removals that follow it, the latest first. */
function answeredWays({ take, moments }: Stay): Way[] {
  const answered: number[] = [];
  for (const moment of moments.slice(1)) {
    const step = take.steps[moment] ?? {};
    const follows = answered.at(-1) === moment - 1 && ('wait' in step || 'remove' in step);
    if ('answer' in step || follows) answered.push(moment);
  }
  return answered.reverse().map((moment) => wayTo(take, moment));
}

/** Submits on arrival, letting the journey finish its calls before and after. */
function withEmptySubmit(journey: CompiledJourney, { setting, steps }: Way): Way {
  const replay = new Replay(journey, setting).playAll(steps);
  const more: Act[] = [];
  const play = (step: Act): void => {
    replay.play(step);
    more.push(step);
  };
  const waitForCalls = (): void => {
    while (more.length < MAX_WAITS && replay.tab.visit.view.isLoading()) play({ wait: WAIT_MS });
  };
  waitForCalls();
  play({ submit: true });
  waitForCalls();
  return { setting, steps: [...steps, ...more] };
}

/** The ways to a step's states, from the earliest of `takes` that has each. None if no take gets there. */
export function statesOf(journey: CompiledJourney, takes: readonly Take[], id: string): States | undefined {
  // Each way is played as the browser will play it, so a story never shows something other than its name says.
  const endsWith = (hasErrors: boolean | 'either') => (way: Way) => {
    const sight = unlessFailing(() => sightOf(new Replay(journey, way.setting).playAll(way.steps).tab));
    return sight !== undefined && isInFront(id, sight) && (hasErrors === 'either' || sight.hasErrors === hasErrors);
  };
  const stays = takes.flatMap((take) => staysOn(id, take));
  const arrivals = stays.flatMap(({ take, moments: [first] }) => (first === undefined ? [] : wayTo(take, first)));
  const empty = arrivals.find(endsWith(false)) ?? arrivals.find(endsWith('either'));
  if (!empty) {
    const covered = stays.find(({ moments }) => moments.length === 0);
    return covered && { empty: wayTo(covered.take, covered.arrival), filled: undefined, errors: undefined };
  }

  const filled = [...stays.filter(goesOn), ...stays.filter((stay) => !goesOn(stay))].flatMap(answeredWays);
  const refused = stays.flatMap(({ take, moments }) =>
    moments.filter((moment) => take.sights[moment]?.hasErrors).map((moment) => wayTo(take, moment)),
  );
  const submittedEmpty = unlessFailing(() => withEmptySubmit(journey, empty)) ?? [];
  return {
    empty,
    filled: filled.find(endsWith(false)),
    errors: refused.concat(submittedEmpty).find(endsWith(true)),
  };
}
