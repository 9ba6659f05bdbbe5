import type { Expectation, Scenario } from '../../schemas/types.ts';
import type { Position } from '../compiler/finding.ts';
import type { Target } from '../coverage/reach.ts';
import type { Expr } from '../expression/ast.ts';
import { problemsOf } from '../scenario/page.ts';
import type { Stuck } from './escape.ts';
import type { Ground } from './ground.ts';
import type { Mishap } from './mishap.ts';
import { beginning, type Moment } from './moment.ts';
import { Rehearsal } from './rehearsal.ts';
import type { Scout } from './scout.ts';
import { scenarioOf, Shortener } from './shorten.ts';
import type { Spot } from './survey.ts';
import { hangsOnToday, judge, type Verdict } from './verdict.ts';

export interface Discovery {
  kind: Verdict['kind'] | 'error';
  screen: string;
  message: string;
  position: Position | undefined;
  scenario: Scenario;
}

/** Things that no visit reached, and that are decided in one place. */
export interface Unreached {
  targets: Target[];
  /** Absent if no visit came near. */
  nearest?: { screen: string; scenario: Scenario };
}

const TITLES = { 'dead end': 'Dead end', empty: 'Nothing to choose', unsolved: 'No way on was found' };

function explain({ kind, message, call }: Mishap): string {
  if (kind === 'exception') return `The engine stopped with an error: ${message}`;
  if (kind === 'runaway')
    return 'Actions run in a loop until the engine stops them, as when two screens send the visitor to each other.';
  if (kind === 'loop') return `The call "${call ?? ''}" is made over and over, with no end.`;
  return `${call === undefined ? 'A link or "leave"' : `The call "${call}"`} leads to an address that is empty, or on a host that is not in "allowedHosts".`;
}

/** Some of what the explorer asks about a screen, the page asks only once it is submitted. */
const submitted = (at: Moment): Moment => ({
  ...at,
  steps: [...at.steps, { step: { submit: true }, screen: at.state.screen }],
});

/** Turns what visits came to into shortest scenarios. */
export class WriteUp {
  private readonly rehearsal: Rehearsal;
  private readonly shortener: Shortener;
  private readonly ground: Ground;
  private readonly isLate: () => boolean;
  private readonly met = new Set<Expr | string>();

  constructor(ground: Ground, isLate: () => boolean) {
    this.isLate = isLate;
    this.ground = ground;
    this.rehearsal = new Rehearsal(ground.journey, beginning(ground.arrival), {
      decided: (condition) => this.met.add(condition),
      arrived: (screen) => this.met.add(screen),
    });
    this.shortener = new Shortener(ground, this.rehearsal, isLate);
  }

  stuck({ verdict, at }: Stuck): Discovery {
    const { ground, rehearsal } = this;
    rehearsal.at = at;
    const { view } = rehearsal;
    const stepsHere = ({ steps }: Moment): number =>
      steps.length - steps.findLastIndex(({ screen }) => screen !== verdict.screen);
    const isThere = (mishap: Mishap | undefined): boolean => {
      const last = rehearsal.at.steps.at(-1);
      if (mishap || rehearsal.screen !== verdict.screen || last?.screen !== verdict.screen) return false;
      if (!('submit' in last.step) && view.screen().submitLabel !== null) return false;
      // Leaving out an attempt would make it unsolved for another reason.
      if (verdict.kind === 'unsolved' && stepsHere(rehearsal.at) < stepsHere(at)) return false;
      const { symptom } = verdict;
      const isShown =
        !symptom || view.problems().some(({ name, message }) => name === symptom.name && message === symptom.message);
      return isShown && judge(ground, rehearsal, {}).key === verdict.key;
    };
    const { today } = ground.arrival;
    const visit =
      this.shortener.shorten({ ...at, setting: { ...at.setting, today } }, isThere) ??
      (at.setting.today === today ? undefined : this.shortener.shorten(at, isThere));
    rehearsal.at = visit ?? at;
    const { kind, screen, message, position } = this.dated(visit ? judge(ground, rehearsal, {}) : verdict);
    const errors = problemsOf(view).flatMap(({ name, message: text }): [string, string][] =>
      name === null ? [] : [[name, text]],
    );
    const shows = problemsOf(view).flatMap(({ name, message: text }) => (name === null ? [text] : []));
    const expect: Expectation = {
      screen,
      ...(errors.length > 0 && { errors: Object.fromEntries(errors) }),
      ...(shows.length > 0 && { shows }),
    };
    return {
      kind,
      screen,
      message,
      position,
      scenario: scenarioOf(ground, `${TITLES[verdict.kind]} on "${screen}"`, rehearsal.at, [{ expect }]),
    };
  }

  mishap(mishap: Mishap, at: Moment): Discovery {
    const { sourceMap } = this.ground;
    const isThere = (other: Mishap | undefined): boolean =>
      other?.kind === mishap.kind && other.call === mishap.call && other.message === mishap.message;
    const visit = this.shortener.shorten(submitted(at), isThere);
    if (!visit)
      throw new Error(
        `Exploring failed on the screen "${at.state.screen}", through no fault of the journey: ${mishap.message}`,
      );
    const { screen, notice } = visit.state;
    const place =
      sourceMap.calls.find(({ ids }) => ids.includes(mishap.call ?? '')) ??
      sourceMap.screens.find(({ id }) => id === screen);
    const ending = [{ expect: { screen, ...(notice && { shows: [notice.message] }) } }];
    const scenario = scenarioOf(this.ground, `Error on "${screen}"`, visit, ending);
    return { kind: 'error', screen, message: explain(mishap), position: place?.position, scenario };
  }

  unreached(targets: readonly Target[], { firstSeen }: Scout): Unreached[] {
    const groups = new Map<Expr | string | undefined, Target[]>();
    for (const target of targets) {
      const spot = this.decidersOf(target).find((each) => firstSeen.has(each));
      groups.set(spot, [...(groups.get(spot) ?? []), target]);
    }
    return Array.from(groups, ([spot, some]) => {
      const at = spot === undefined ? undefined : firstSeen.get(spot);
      return spot !== undefined && at && !this.isLate()
        ? { targets: some, nearest: this.wayTo(spot, at) }
        : { targets: some };
    });
  }

  /** Names the day where it matters. A dead end that takes another day than the usual one is only a warning. */
  private dated(verdict: Verdict): Verdict {
    const { ground, rehearsal } = this;
    const { today } = rehearsal.at.setting;
    const message = `When today is ${today}: ${verdict.message}`;
    if (today !== ground.arrival.today)
      return { ...verdict, message, kind: verdict.kind === 'dead end' ? 'empty' : verdict.kind };
    return hangsOnToday(ground, rehearsal, verdict) ? { ...verdict, message } : verdict;
  }

  private wayTo(spot: Expr | string, at: Moment): { screen: string; scenario: Scenario } {
    const { ground, rehearsal, met } = this;
    const isThere = (mishap: Mishap | undefined): boolean => met.delete(spot) && !mishap;
    const steps = [...submitted(at).steps];
    const home = typeof spot === 'string' ? undefined : ground.survey.conditions.get(spot)?.screen;
    if (home?.openWhen === spot) steps.splice(-1, 1, { step: { open: home.path }, screen: at.state.screen });
    met.clear();
    const visit =
      this.shortener.shorten({ ...at, steps }, isThere) ??
      this.shortener.shorten(at, () => rehearsal.at.steps.length === at.steps.length) ??
      at;
    const { screen } = visit.state;
    const ending = [{ expect: visit.left === null ? { screen } : { left: visit.left } }];
    const place = visit.steps.at(-1)?.screen;
    const title = `Comes to where a branch is decided, on "${home?.step ?? (place === '' ? screen : (place ?? screen))}"`;
    return { screen: home?.step ?? screen, scenario: scenarioOf(ground, title, visit, ending) };
  }

  /** The conditions and screens that stand between a visit and a target, the nearest first. */
  private decidersOf({ kind, text, needs, position }: Target): (Expr | string)[] {
    const { survey, sourceMap, journey } = this.ground;
    const ids = sourceMap.calls.find((call) => call.position === position)?.ids ?? [];
    const calling = survey.actions.filter(({ action }) => action.do === 'call' && ids.includes(action.call.id));
    const deciders = new Set<Expr | string>(kind === 'screen' || kind === 'dialog' ? [text] : needs?.condition.uses);
    const addSpot = (spot: Spot | undefined): void => {
      for (const [guard] of spot?.guards.toReversed() ?? []) deciders.add(guard);
      const step = spot?.screen ?? spot?.dialog;
      if (step) deciders.add(step.step);
    };
    for (const { spot } of calling) addSpot(spot);
    for (const decider of deciders) {
      if (typeof decider !== 'string') {
        addSpot(survey.conditions.get(decider));
        continue;
      }
      for (const { action, spot } of survey.actions)
        if (action.do === 'open' && 'dialog' in action.target && action.target.dialog === decider) addSpot(spot);
      for (const { step, next, openWhen } of [
        { step: undefined, next: journey.program.start, openWhen: undefined },
        ...journey.program.screens,
      ]) {
        const row = next.findIndex((route) => 'go' in route && route.go === decider);
        const when = step === decider ? openWhen : (next[row]?.when ?? next[row - 1]?.when);
        if (when) deciders.add(when);
        if (row >= 0 && step !== undefined) deciders.add(step);
      }
    }
    return [...deciders];
  }
}
