import type { Scenario } from '../../../schemas/types.ts';
import { isSame } from '../../expression/json.ts';
import type { CompiledJourney } from '../../runtime/index.ts';
import { problemsOf } from '../../scenario/page.ts';
import { answersIn } from '../holdings.ts';
import { type Moment, viewAt, worldAt } from '../moment.ts';
import type { Setting } from '../play.ts';
import type { Pace } from './echo.ts';
import { Take } from './take.ts';

const PACES: readonly Pace[] = ['brisk', 'ordered', 'exact'];

export interface Recording {
  scenario: Omit<Scenario, 'title'>;
  /** Set if the scenario does not end as the visit did. */
  caveat?: string;
}

function settingOf({ program }: CompiledJourney, moments: readonly Moment[]): Setting {
  const arrival = moments.map(({ event }) => event).find((event) => event.type === 'open');
  const config = moments.at(-1)?.run.config ?? {};
  if (!arrival) return {};
  const { locale, referrer, outdatedBrowser, today, at = 0 } = arrival;
  const hangsOnTime = /"today"|"countdown"/.test(JSON.stringify(program));
  return {
    ...(Object.keys(config).length > 0 && { config: config as Scenario['config'] }),
    ...(locale !== program.locale && { locale }),
    ...(referrer !== '' && { referrer }),
    ...(outdatedBrowser && { outdatedBrowser }),
    ...(hangsOnTime && { now: `${today}${new Date(at).toISOString().slice(10, 16)}:00Z` }),
  };
}

/** What a scenario must come to, if it is to stand for a visit. */
function outcomeOf(moments: readonly Moment[]): Record<string, unknown> {
  const last = moments.at(-1);
  if (!last) return {};
  const { run, after } = last;
  const view = viewAt(run, after);
  const live = answersIn(worldAt(run, after)).filter(({ standing }) => standing.is === 'live');
  return {
    'on another screen': [after.screen, after.dialogs],
    'with other answers': live.map(({ name, standing }) => [name, standing]),
    'with other errors': [problemsOf(view).map(({ name }) => name), view.notice() !== null],
  };
}

/**
 * Writes a visit down as a scenario for this version of the journey: the plainest that goes the same way to the same
 * end. Sensitive answers and tokens are replaced with made-up ones, in replies too.
 */
export function record(journey: CompiledJourney, moments: readonly Moment[]): Recording {
  const setting = settingOf(journey, moments);
  const wanted = outcomeOf(moments);
  let best: (Recording & { rank: number }) | undefined;
  for (const pace of PACES) {
    const take = new Take(journey, setting, moments, pace);
    const fault = take.run();
    const reached = outcomeOf(take.player.moments);
    const difference = Object.keys(wanted).find((key) => !isSame(wanted[key], reached[key]));
    const caveat =
      fault === undefined ? difference && `Played again, the visit ends ${difference}.` : `It stops short. ${fault}`;
    const rank = [fault, difference, take.hasStrayed, true].findIndex(Boolean) + take.covered / (moments.length + 1);
    const { replies, steps } = take;
    const scenario = { ...setting, ...(Object.keys(replies).length > 0 && { replies }), steps };
    if (!best || rank > best.rank) best = { scenario, rank, ...(caveat && { caveat }) };
    if (!caveat && !take.hasStrayed) break;
  }
  return { scenario: best?.scenario ?? { steps: [] }, ...(best?.caveat && { caveat: best.caveat }) };
}
