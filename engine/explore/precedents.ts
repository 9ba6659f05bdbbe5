import type { Reply, Scenario } from '../../schemas/types.ts';
import type { Json } from '../expression/json.ts';
import { valueOf } from '../runtime/model/reading.ts';
import { currentScreen } from '../runtime/model/way.ts';
import type { World } from '../runtime/model/world.ts';
import type { Call } from '../runtime/program/actions.ts';
import { StepFailure } from '../scenario/failure.ts';
import { playsOf } from '../scenario/plays.ts';
import { type Act, checkedLocale, startingTime } from '../scenario/steps.ts';
import type { Setting } from './moment.ts';

/** One play of a journey's own scenario, as far as a made-up visit can follow it. */
export interface Precedent {
  setting: Setting;
  steps: readonly Act[];
  replies: Readonly<Record<string, readonly Reply[]>>;
}

const usesHistory = (step: Act): boolean => 'back' in step || 'forward' in step;
const withoutRows = (name: string): string => name.replace(/\.\d+(?=\.)/g, '');

function precedentOf(scenario: Scenario, locale: string): Precedent[] {
  const { config, referrer = '', outdatedBrowser = false, replies = {} } = scenario;
  const acts = scenario.steps.flatMap((step): Act[] => ('expect' in step || 'chat' in step ? [] : [step]));
  const steps = acts.some(usesHistory) ? acts.slice(0, acts.findIndex(usesHistory)) : acts;
  try {
    const [today = '', time = ''] = new Date(startingTime(scenario)).toISOString().split(/T|\.000Z|Z/);
    const setting = { config, referrer, outdatedBrowser, today, time, locale: checkedLocale(scenario) ?? locale };
    return [{ setting, replies, steps: steps[0] && 'open' in steps[0] ? steps : [{ open: '/' }, ...steps] }];
  } catch (error) {
    // Running the scenario reports what is wrong with it.
    if (error instanceof StepFailure) return [];
    throw error;
  }
}

export const scriptFor = ({ replies }: Precedent, { id, name }: Call): readonly Reply[] =>
  (Object.hasOwn(replies, id) ? replies[id] : Object.hasOwn(replies, name) ? replies[name] : undefined) ?? [];

/** A refusal is no use as a model: it may lack what a success must have. */
function acceptedBodies(precedent: Precedent, call: Call, world: World): Json[] {
  const scope = world.places.screenScope(currentScreen(world));
  return scriptFor(precedent, call).flatMap(({ fail, status = 200, body }) => {
    if (fail !== undefined || Number(status) >= 300 || body === undefined) return [];
    return !call.ok || valueOf(world, call.ok, scope, { locals: { reply: body } }) === true ? [body] : [];
  });
}

/** What a journey's scenarios show of real answers and replies. Unlike made-up ones, these agree with one another. */
export class Precedents {
  readonly all: readonly Precedent[];
  private readonly answers = new Map<string, Set<string>>();

  constructor(scenarios: readonly Scenario[], locale: string) {
    const plays = scenarios.flatMap(playsOf).flatMap((play) => ('scenario' in play ? [play.scenario] : []));
    const all = plays.flatMap((play) => precedentOf(play, locale));
    this.all = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
    const given = plays.flatMap(({ steps }) => steps.flatMap((step) => ('answer' in step ? [step.answer] : [])));
    for (const [name, answer] of given.flatMap((answers) => Object.entries(answers))) {
      if (typeof answer === 'object') continue;
      const key = withoutRows(name);
      this.answers.set(key, (this.answers.get(key) ?? new Set<string>()).add(String(answer)));
    }
  }

  /** The precedent that a plan's input names. */
  at(index: Json | undefined): Precedent | undefined {
    return typeof index === 'number' ? this.all[index] : undefined;
  }

  /** Whatever any scenario types into a field, valid or not. */
  textsFor(name: string): string[] {
    return [...(this.answers.get(withoutRows(name)) ?? [])];
  }

  /** The body that most scenarios give a call the first time that it succeeds. */
  commonestReply(call: Call, world: World): Json | undefined {
    const tally = new Map<string, { body: Json; count: number }>();
    for (const precedent of this.all) {
      const [body] = acceptedBodies(precedent, call, world);
      if (body === undefined) continue;
      const text = JSON.stringify(body);
      tally.set(text, { body, count: (tally.get(text)?.count ?? 0) + 1 });
    }
    return [...tally.values()].sort((a, b) => b.count - a.count)[0]?.body;
  }

  /** The body that one scenario gives a call the last time that it succeeds. */
  lastReply(index: Json | undefined, call: Call, world: World): Json | undefined {
    const precedent = this.at(index);
    return precedent && acceptedBodies(precedent, call, world).at(-1);
  }
}
