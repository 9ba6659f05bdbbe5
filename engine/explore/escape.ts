import { isSame, type Json, member } from '../expression/json.ts';
import { liveValue } from '../runtime/model/answers.ts';
import type { FieldPlace } from '../runtime/model/places.ts';
import { shownFields } from '../runtime/model/shown.ts';
import { currentScreen } from '../runtime/model/way.ts';
import { wordingIn } from '../runtime/wording.ts';
import { StepFailure } from '../scenario/failure.ts';
import { blocksOf } from '../scenario/page.ts';
import { pressablesIn, submitButtonsIn, surfaceOf } from './controls.ts';
import { DialogWays } from './dialog-ways.ts';
import type { Ground } from './ground.ts';
import { all } from './logic/formula.ts';
import { demandsIn, exitsIn, isBehind, isOnTheWay, leewayIn } from './logic/passing.ts';
import { type Passage, type Pilot, WAIT } from './pilot.ts';
import { answerKey, INPUT, type Plan, planText } from './plan.ts';
import type { Moment } from './moment.ts';
import type { Rehearsal } from './rehearsal.ts';
import type { Attempt } from './remedies.ts';
import { seemsValid } from './samples/answers.ts';
import { judge, situationOf, type Verdict } from './verdict.ts';

export const ATTEMPTS = { thorough: 60, brief: 8 };
const QUICK_EDITS = 2;
const MAX_DEPTH = 5;
const MAX_SIDE_SCREENS = 6;

export interface Stuck {
  verdict: Verdict;
  at: Moment;
}

const without = (plan: Plan, keys: readonly string[]): Plan =>
  Object.fromEntries(Object.entries(plan).filter(([key]) => !keys.includes(key)));

const hasEffect = ({ block, info }: FieldPlace): boolean => (block.onChange ?? info.step.section) !== undefined;

/** Looks for a way on from the very state in which a visit stopped, without going back. */
export class Escape {
  /** Whether the way on that it found begins with a button, a link or a wait. */
  tookDetour = false;
  private attempts = 0;
  private readonly mostAttempts: number;
  private readonly planAtFirst: Plan;
  private readonly dialogWays: DialogWays;
  private readonly seen = new Set<string>();
  private readonly ground: Ground;
  private readonly rehearsal: Rehearsal;
  private readonly pilot: Pilot;

  constructor(ground: Ground, rehearsal: Rehearsal, pilot: Pilot, mostAttempts: number) {
    this.mostAttempts = mostAttempts;
    this.ground = ground;
    this.rehearsal = rehearsal;
    this.pilot = pilot;
    this.planAtFirst = pilot.plan;
    this.dialogWays = new DialogWays(ground, rehearsal);
  }

  /** Gives nothing if it finds one. The visit is then past the screen, and the pilot holds the plan that did it. */
  run(depth = 0): Stuck | undefined {
    const { ground, rehearsal, pilot } = this;
    const [{ at }, { plan }] = [rehearsal, pilot];
    this.seen.add(this.obstacle());
    let verdict: Verdict | undefined;
    const judged = (): Verdict => {
      rehearsal.at = at;
      return (verdict ??= judge(ground, rehearsal, plan));
    };
    const further: { at: Moment; plan: Plan }[] = [];
    for (const attempt of this.throughDialogs(this.attemptsFrom(plan, judged))) {
      if (++this.attempts > this.mostAttempts) break;
      rehearsal.at = at;
      const passage = this.attempt(attempt, plan);
      if (passage === 'moved' || passage === 'ended') {
        ground.remedies.note(at.state.screen, this.planAtFirst, attempt);
        this.tookDetour = attempt.detours.some(
          (detour) => member(detour, 'press') !== wordingIn(rehearsal.view.language()).controls.retry,
        );
        return undefined;
      }
      if (passage === undefined || this.seen.has(this.obstacle())) continue;
      this.seen.add(this.obstacle());
      further.push({ at: rehearsal.at, plan: pilot.plan });
      // What the solver proposes is the likeliest way, so it is followed up before any button is tried.
      if (attempt.detours.length === 0 && depth < MAX_DEPTH && !this.run(depth + 1)) return undefined;
      if (attempt.detours.length === 0) further.pop();
    }
    for (const next of depth < MAX_DEPTH ? further : []) {
      rehearsal.at = next.at;
      pilot.plan = next.plan;
      if (!this.run(depth + 1)) return undefined;
    }
    pilot.plan = plan;
    return { verdict: judged(), at };
  }

  /** Each attempt and then, for a dialog that it met, the same with answers that it accepts and with each button. */
  private *throughDialogs(attempts: Iterable<Attempt>): Generator<Attempt> {
    for (const attempt of attempts) {
      this.pilot.dialogsMet.clear();
      yield attempt;
      const plans = [...this.pilot.dialogsMet].flatMap(([id, met]) => this.dialogWays.through(id, met, attempt.plan));
      yield* this.throughDialogs(plans.map((plan) => ({ ...attempt, plan })));
    }
  }

  private obstacle(): string {
    const { view, at } = this.rehearsal;
    const blocks = blocksOf(view, 'in sight').map((block) =>
      'options' in block ? [block.key, block.options.length] : block.key,
    );
    return JSON.stringify([view.problems(), blocks, Object.keys(at.state.submitted), at.state.vars]);
  }

  private attempt({ plan, detours, isLink, isInShell }: Attempt, before: Plan): Passage | undefined {
    const { rehearsal, pilot } = this;
    const home = currentScreen(rehearsal.world);
    const isNew = (key: string): boolean => !isSame(plan[key], before[key]);
    pilot.plan = plan;
    pilot.detoured = Object.fromEntries(Object.entries(pilot.detoured).filter(([key]) => !isNew(key)));
    try {
      for (const detour of detours) pilot.detour(detour);
      if (isLink && rehearsal.view.dialogs().length > 0) pilot.pass(undefined, 'dialogs');
      for (let screens = 0; rehearsal.screen !== home.id && rehearsal.left === null; screens++) {
        const screen = currentScreen(rehearsal.world);
        if (isBehind(screen, home) || screens > MAX_SIDE_SCREENS) return undefined;
        if (!isLink || isOnTheWay(screen)) return 'moved';
        if (pilot.pass() !== 'moved') return undefined;
      }
      if (rehearsal.left !== null) return isInShell ? undefined : 'ended';
      return pilot.pass((place) => isNew(answerKey(rehearsal.world, place)) || isNew(INPUT.reply(place.block.call.id)));
    } catch (error) {
      if (error instanceof StepFailure) return undefined;
      throw error;
    }
  }

  /** The cheapest first, and those that keep most of the plan. `judged` puts the visit back where it stopped. */
  private *attemptsFrom(before: Plan, judged: () => Verdict): Generator<Attempt> {
    const { ground, rehearsal } = this;
    const { view, screen, at } = rehearsal;
    const calls = leewayIn(rehearsal.world, ground.survey).actions.flatMap(({ action }) =>
      action.do === 'call' ? [action.call.id] : [],
    );
    const failingHere = calls
      .map(INPUT.failure)
      .filter((key) => (member(before[key] ?? null, 'on') ?? screen) === screen);
    const inDialogs = (ground.journey.program.dialogs ?? []).flatMap(({ step }) => [
      INPUT.early(step),
      INPUT.late(step),
    ]);
    const kept = without(before, [...failingHere, ...inDialogs]);
    const usual = without(kept, [...calls.map(INPUT.reply), INPUT.server]);
    const detours = view.notice()?.canRetry ? [{ press: wordingIn(view.language()).controls.retry }] : [];
    const tried = new Set<string>();
    const untried = (plans: Plan[]): Attempt[] =>
      plans.flatMap((plan) => (tried.size < tried.add(planText(plan)).size ? [{ plan, detours }] : []));
    const latest = at.requests.slice(-1).flatMap(({ call }) => (calls.includes(call) ? [INPUT.reply(call)] : []));
    yield* untried([without(kept, latest), kept, without(kept, [...latest, INPUT.server])]);
    yield* ground.remedies.over(kept, screen);

    // Where the server's word is in the way, asking it again is far quicker than reasoning.
    rehearsal.at = at;
    yield* this.edits(usual, ({ block }) => block.onChange !== undefined).slice(0, QUICK_EDITS);

    const isProven = judged().kind === 'dead end';
    let likeliest: Plan | undefined;
    for (const base of isProven ? [] : planText(kept) === planText(usual) ? [kept] : [kept, usual]) {
      judged();
      const situation = situationOf(ground, rehearsal, base, 'here');
      const goals = [all(...demandsIn(situation).map(({ formula }) => formula)), exitsIn(situation)];
      const solved = goals.flatMap((goal) => situation.plansFor(goal, 4));
      likeliest ??= solved[0];
      yield* untried([...solved, base]);
    }
    judged();
    yield* [...this.presses(likeliest ?? usual), ...(isProven ? [] : this.edits(likeliest ?? usual, hasEffect))];
  }

  private presses(plan: Plan): Attempt[] {
    const { world, view, awaited } = this.rehearsal;
    const pressing = (...labels: string[]): Attempt => ({ plan, detours: labels.map((press) => ({ press })) });
    const sections = blocksOf(view, 'in sight').flatMap((block) =>
      block.type === 'section' && block.isExpanded ? [pressing(block.title, block.title)] : [],
    );
    const submitting = submitButtonsIn(world, view);
    const controls = pressablesIn(world, view).flatMap(({ block, label, event, isInShell }): Attempt[] => {
      if ((block.type === 'link' && 'url' in block) || (event.type === 'disclose' && !event.open)) return [];
      const isAside = isInShell && !submitting.includes(label);
      return [{ ...pressing(label), isLink: block.type === 'link' || isAside, isInShell: isAside }];
    });
    return [
      pressing(),
      ...(awaited.length > 0 ? [{ plan, detours: [WAIT, WAIT, WAIT] }] : []),
      ...sections,
      ...controls,
    ];
  }

  /** Another answer makes a call, or a completed section, run again. */
  private edits(plan: Plan, isWorthIt: (place: FieldPlace) => boolean): Attempt[] {
    const { world, view } = this.rehearsal;
    return shownFields(world, surfaceOf(world, view)).flatMap((place): Attempt[] => {
      const isOther = (value: Json): boolean =>
        !isSame(value, liveValue(world, place)) && seemsValid(world, place, value);
      const other = isWorthIt(place) ? this.ground.answers.of(world, place).find(isOther) : undefined;
      return other === undefined ? [] : [{ plan: { ...plan, [answerKey(world, place)]: other }, detours: [] }];
    });
  }
}
