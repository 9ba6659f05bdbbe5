import type { Scenario } from '../../schemas/types.ts';
import type { SourceMap } from '../compiler/source-map.ts';
import type { CompiledJourney } from '../runtime/index.ts';
import { type Bounds, plansFrom } from './explore.ts';
import { Ground } from './ground.ts';
import { beginning, type Moment } from './moment.ts';
import { Rehearsal } from './rehearsal.ts';
import { Scout } from './scout.ts';
import { scenarioOf, Shortener } from './shorten.ts';
import { Tours } from './tours.ts';

function writeUp(ground: Ground, screen: string, at: Moment, isLate: () => boolean): Scenario | undefined {
  let hasArrived = false;
  const rehearsal = new Rehearsal(ground.journey, beginning(ground.arrival), {
    decided: () => undefined,
    arrived: (id) => (hasArrived ||= id === screen),
  });
  const visit = new Shortener(ground, rehearsal, isLate).shorten(at, (mishap) => {
    const isThere = hasArrived && !mishap;
    hasArrived = false;
    return isThere;
  });
  return visit && scenarioOf(ground, `A way to "${screen}"`, visit, []);
}

/** Explores until a visit comes to a screen or dialog, and gives that visit as a scenario. */
export function exploreTo(
  journey: CompiledJourney,
  sourceMap: SourceMap,
  screen: string,
  { seed, limit, scenarios = [], timeUsed = () => 0 }: Bounds,
): Scenario | undefined {
  const ground = new Ground(journey, sourceMap, seed, scenarios);
  const scout = new Scout(ground);
  const tours = new Tours(ground, scout);
  const isLate = (): boolean => timeUsed() >= 1;
  let visits = 0;
  for (const plan of plansFrom(ground, scout, seed)) {
    tours.make(plan);
    const at = scout.firstSeen.get(screen);
    const scenario = at && writeUp(ground, screen, at, isLate);
    if (scenario) return scenario;
    scout.firstSeen.delete(screen);
    if (++visits >= limit || isLate()) break;
  }
  return undefined;
}
