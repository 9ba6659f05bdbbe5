import type { Reply, Scenario, ScenarioStep } from '../../schemas/types.ts';
import { isSame } from '../expression/json.ts';
import { StepFailure } from '../scenario/failure.ts';
import type { Ground } from './ground.ts';
import { readsIn } from './logic/formula.ts';
import { Mishap } from './mishap.ts';
import { asWritten } from './plan.ts';
import { beginning, type Moment, NOON, startOf } from './moment.ts';
import type { Rehearsal } from './rehearsal.ts';

type Steps = Moment['steps'];
type Replies = Readonly<Record<string, readonly Reply[]>>;

/** Whether a replay has come to the spot. It is asked after each step, with what went wrong in it, if anything did. */
export type IsThere = (mishap: Mishap | undefined) => boolean;

/** By call, in order, without repeats of the last. */
function repliesIn({ requests }: Moment): Replies {
  const replies = new Map<string, Reply[]>();
  for (const { call, reply } of requests) replies.set(call, [...(replies.get(call) ?? []), reply]);
  for (const list of replies.values()) while (list.length > 1 && isSame(list.at(-1), list.at(-2))) list.pop();
  return Object.fromEntries(replies);
}

/** Drops from a visit every step and reply that it can do without, and still come to the same spot. */
export class Shortener {
  /** Steps without which a screen could not be passed, so that no later visit need try again. */
  private readonly needed = new Set<string>();
  private readonly rehearsal: Rehearsal;
  private readonly ground: Ground;
  private readonly isLate: () => boolean;

  /** Once `isLate` says so, visits are left as long as they are. */
  constructor(ground: Ground, rehearsal: Rehearsal, isLate: () => boolean) {
    this.isLate = isLate;
    this.ground = ground;
    this.rehearsal = rehearsal;
  }

  /** Leaves the rehearsal at the spot. `undefined` if the steps do not lead there to begin with. */
  shorten(visit: Moment, isThere: IsThere): Moment | undefined {
    const start = [beginning(visit.setting)];
    let replies = repliesIn(visit);
    const first = this.replay(start, visit.steps, replies, isThere);
    if (!first) return undefined;
    let best = first;
    const steps = (): Steps => best.at(-1)?.steps ?? [];
    const attempt = (from: number, rest: Steps, others = replies): boolean => {
      if (this.isLate()) return false;
      const shorter = this.replay(from === 0 ? start : best.slice(0, from + 1), rest, others, isThere);
      if (shorter) [best, replies] = [shorter, others];
      return shorter !== undefined;
    };
    for (let index = 1; index < steps().length && !this.isLate(); index++) {
      for (const rest of this.shortCuts(best, index, replies)) {
        const shorter = this.replay(best.slice(0, index + 1), rest, replies, isThere);
        if (shorter && shorter.length < best.length) best = shorter;
      }
    }
    for (let length = Infinity; steps().length < length;) {
      length = steps().length;
      for (const call of Object.keys(replies)) {
        const usual = this.usual(call);
        const list = replies[call] ?? [];
        const simpler = [usual, list.slice(-1), list.slice(0, 1)].filter((each, index) =>
          index === 0 ? !isSame(each, list) : list.length > 1,
        );
        simpler.some((each) => attempt(0, steps(), { ...replies, [call]: each }));
      }
      for (let index = steps().length - 1; index > 0; index = Math.min(index, steps().length) - 1) {
        const { step, screen } = steps()[index] ?? {};
        const key = JSON.stringify([step, screen, steps().filter((each) => each.screen === screen)]);
        const isPassed = steps().at(-1)?.screen !== screen;
        if ((isPassed && this.needed.has(key)) || attempt(index, steps().slice(index + 1))) continue;
        if (isPassed && this.rehearsal.screen === screen) this.needed.add(key);
      }
    }
    const shortest = best.at(-1) ?? visit;
    this.rehearsal.at = shortest;
    return shortest;
  }

  /** The steps from `index` on, with another answer there that leads straight to a later screen of the same visit. */
  private shortCuts(moments: readonly Moment[], index: number, replies: Replies): Steps[] {
    const [first, ...rest] = moments.at(-1)?.steps.slice(index) ?? [];
    const routes = this.ground.journey.program.screens.find(({ step }) => step === first?.screen)?.next ?? [];
    const leaving = rest.findIndex(({ screen }) => screen !== first?.screen);
    if (!first || !('answer' in first.step) || routes.length < 2 || leaving < 0) return [];
    const [name = ''] = Object.keys(first.step.answer);
    const reads = routes.flatMap(({ when }) => (when ? readsIn(when) : []));
    if (!reads.some(({ from, path }) => from !== 'answers' || path.join('.') === name)) return [];
    const later = new Set(
      rest
        .slice(leaving)
        .map(({ screen }) => screen)
        .filter((screen) => screen !== rest[leaving]?.screen),
    );
    return (this.ground.given.get(name) ?? []).flatMap((value) => {
      const other = { ...first, step: { answer: { [name]: asWritten(value) } } };
      this.replay(moments.slice(0, index + 1), [other, ...rest.slice(0, leaving)], replies, () => false);
      return later.has(this.rehearsal.screen) ? [[other, ...rest]] : [];
    });
  }

  private usual(call: string): Reply[] {
    return [{ body: asWritten(this.ground.usualReplies.get(call) ?? {}) }];
  }

  /** Gives the moments up to the spot. A step that has no place on the way that the visit now takes is passed over. */
  private replay(before: readonly Moment[], steps: Steps, replies: Replies, isThere: IsThere): Moment[] | undefined {
    const { rehearsal } = this;
    const moments = [...before];
    rehearsal.serve = (call) => {
      const list = replies[call] ?? this.usual(call);
      return list[rehearsal.at.requests.filter((request) => request.call === call).length] ?? list.at(-1) ?? {};
    };
    for (const { step, screen } of steps) {
      rehearsal.at = moments.at(-1) ?? rehearsal.at;
      if (rehearsal.screen !== screen) continue;
      try {
        rehearsal.take(step);
        moments.push(rehearsal.at);
        if (isThere(undefined)) return moments;
      } catch (error) {
        if (error instanceof Mishap) return isThere(error) ? [...moments, rehearsal.at] : undefined;
        if (!(error instanceof StepFailure)) throw error;
      }
    }
    return undefined;
  }
}

/** Answers that follow one another share a step. */
function joined(steps: Steps): ScenarioStep[] {
  return steps.reduce<ScenarioStep[]>((all, { step }) => {
    const last = all.at(-1);
    const canJoin =
      last && 'answer' in last && 'answer' in step && !Object.keys(step.answer).some((name) => name in last.answer);
    return canJoin ? all.with(-1, { answer: { ...last.answer, ...step.answer } }) : [...all, step];
  }, []);
}

export function scenarioOf(ground: Ground, title: string, visit: Moment, ending: ScenarioStep[]): Scenario {
  const { config, referrer, locale, today, time = NOON, outdatedBrowser } = visit.setting;
  const replies = Object.entries(repliesIn(visit)).map(([call, list]): [string, Reply[]] => [call, [...list]]);
  return {
    title,
    ...(config && { config }),
    ...(referrer !== ground.arrival.referrer && { referrer }),
    ...(locale !== ground.arrival.locale && { locale }),
    ...(outdatedBrowser && { outdatedBrowser }),
    ...((today !== ground.arrival.today || time !== NOON) && { now: startOf(visit.setting) }),
    ...(replies.length > 0 && { replies: Object.fromEntries(replies) }),
    steps: [...joined(visit.steps), ...ending],
  };
}
