import type { Scenario } from '../../schemas/types.ts';
import type { SourceMap } from '../compiler/source-map.ts';
import type { Target } from '../coverage/reach.ts';
import type { CompiledJourney } from '../runtime/index.ts';
import { targetsLeft } from './asides.ts';
import { Ground } from './ground.ts';
import { type Plan, planFrom, planText } from './plan.ts';
import { randomFor } from './samples/random.ts';
import { Scout } from './scout.ts';
import { Tours, type Trouble } from './tours.ts';
import { type Discovery, type Unreached, WriteUp } from './write-up.ts';

/** How many visits combine earlier plans at random, once every lead has been followed. */
const MIXES = 40;
/** With more leads than this a run may well be cut short, so they are drawn at random, from all over the journey. */
const BACKLOG = 1000;
const ORDER: readonly Discovery['kind'][] = ['dead end', 'error', 'empty', 'unsolved'];

export interface Exploration {
  visits: number;
  /** Whether a bound ended it while there was more to try. */
  isCutShort: boolean;
  /** Whether time ran out, for making visits or for shortening the scenarios. */
  isOutOfTime: boolean;
  discoveries: Discovery[];
  targets: Target[];
  /** Empty if it was cut short: what visits never got to try says nothing of the journey. */
  unreached: Unreached[];
}

export function* plansFrom({ precedents }: Ground, scout: Scout, seed: number): Generator<Plan> {
  const tried = new Map<string, Plan>();
  const random = randomFor(seed, 'mixes');
  const mixes = (): Plan[] => {
    const plans = [...tried.values()];
    const some = (): Plan => plans[random(plans.length)] ?? {};
    return Array.from({ length: MIXES }, () => ({ ...some(), ...some(), ...some() }));
  };
  const { onward, urgent, later } = scout.leads;
  const written = [(): Plan[] => precedents.all.map((_, index) => planFrom(index))];
  const last = [mixes];
  const draw = randomFor(seed, 'leads');
  const drawn = (): (() => Plan[]) | undefined => {
    if (urgent.length + later.length <= BACKLOG) return undefined;
    const index = draw(urgent.length + later.length);
    return (index < urgent.length ? urgent.splice(index, 1) : later.splice(index - urgent.length, 1))[0];
  };
  const nextLead = (): (() => Plan[]) | undefined =>
    onward.shift() ??
    written.shift() ??
    drawn() ??
    urgent.shift() ??
    later.shift() ??
    (scout.tryAgain() ? later.shift() : last.shift());
  for (let lead: (() => Plan[]) | undefined = () => [{}]; lead; lead = nextLead()) {
    for (const plan of lead()) {
      if (tried.has(planText(plan))) continue;
      tried.set(planText(plan), plan);
      yield plan;
    }
  }
}

function keyOf(trouble: Trouble): string {
  if ('verdict' in trouble) return trouble.verdict.key;
  const { kind, call, message } = trouble.mishap;
  return JSON.stringify([kind, message, call ?? trouble.at.steps.at(-1)?.screen]);
}

/** One on the usual day comes first, so that a warning about another day never hides it. Then the shorter does. */
function isPlainer(trouble: Trouble, other: Trouble | undefined, { arrival }: Ground): boolean {
  if (!other) return true;
  const isUsual = ({ at }: Trouble): boolean => at.setting.today === arrival.today;
  return isUsual(trouble) === isUsual(other) ? trouble.at.steps.length < other.at.steps.length : isUsual(trouble);
}

/** The share of the time that goes to visits. The rest is for writing up what they found. */
const VISITING_SHARE = 0.75;

export interface Bounds {
  seed: number;
  /** The most visits to make. */
  limit: number;
  /** The journey's own, to take answers and replies from and to go on from. */
  scenarios?: readonly Scenario[];
  /** How much of the time allowed has gone, from 0 to 1. */
  timeUsed?: () => number;
}

/** Visits a journey in search of trouble. Unless time runs out, the same seed gives the same result. */
export function explore(
  journey: CompiledJourney,
  sourceMap: SourceMap,
  { seed, limit, scenarios = [], timeUsed = () => 0 }: Bounds,
): Exploration {
  const ground = new Ground(journey, sourceMap, seed, scenarios);
  const scout = new Scout(ground);
  const tours = new Tours(ground, scout);
  const troubles = new Map<string, Trouble>();
  let visits = 0;
  let isCutShort = false;
  let isOutOfTime = false;
  const isPast = (share: number): boolean => timeUsed() >= share && (isOutOfTime = true);
  for (const plan of plansFrom(ground, scout, seed)) {
    isCutShort = visits === limit || (visits > 0 && isPast(VISITING_SHARE));
    if (isCutShort) break;
    visits += 1;
    const trouble = tours.make(plan);
    if (trouble && isPlainer(trouble, troubles.get(keyOf(trouble)), ground)) troubles.set(keyOf(trouble), trouble);
  }
  const writeUp = new WriteUp(ground, () => isPast(1));
  const discoveries = Array.from(troubles.values(), (trouble) =>
    'verdict' in trouble ? writeUp.stuck(trouble) : writeUp.mishap(trouble.mishap, trouble.at),
  );
  const targets = targetsLeft(scout.reach.targetsIn(sourceMap), journey.program, sourceMap);
  return {
    visits,
    isCutShort,
    isOutOfTime,
    discoveries: discoveries.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)),
    targets,
    unreached: writeUp.unreached(
      targets.filter(({ isReached }) => !isReached && !isCutShort),
      scout,
    ),
  };
}
