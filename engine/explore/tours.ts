import { print } from '../expression/evaluate/index.ts';
import { isObject, isSame, type Json, member } from '../expression/json.ts';
import { readState } from '../runtime/model/reading.ts';
import { percentEncode } from '../runtime/model/urls.ts';
import { currentScreen } from '../runtime/model/way.ts';
import { StepFailure } from '../scenario/failure.ts';
import { ATTEMPTS, Escape, type Stuck } from './escape.ts';
import type { Ground } from './ground.ts';
import { all } from './logic/formula.ts';
import { demandsIn } from './logic/passing.ts';
import { exceptionOf, Mishap } from './mishap.ts';
import { Pilot } from './pilot.ts';
import { INPUT, isAsWritten, type Plan, planText } from './plan.ts';
import { beginning, type Moment } from './moment.ts';
import { Retracing } from './retracing.ts';
import type { Scout } from './scout.ts';
import { isEverywhere } from './survey.ts';
import { situationOf } from './verdict.ts';

const MAX_ARRIVALS = 3;

export type Trouble = Stuck | { mishap: Mishap; at: Moment };

/** An arrival at a screen, which any plan that agrees with `consulted` can start from. */
interface Checkpoint {
  consulted: ReadonlyMap<string, Json | undefined>;
  at: Moment;
  detoured: Pilot['detoured'];
  outlook: string;
  next: Checkpoint[];
}

function urlOf(arrival: Json): string {
  const query = member(arrival, 'query');
  const pairs = Object.entries(isObject(query) ? query : {}).map((pair) =>
    pair.map(print).map(percentEncode).join('='),
  );
  return print(member(arrival, 'path')) + (pairs.length > 0 ? `?${pairs.join('&')}` : '');
}

/** Makes whole visits. Each starts where it parts from an earlier one, and stops where it joins one again. */
export class Tours {
  private readonly starts: Checkpoint[] = [];
  private readonly seen = new Set<string>();
  /** By a screen and its errors. */
  private readonly unsolved = new Map<string, Stuck>();
  private readonly ahead = new Map<string, Set<string>>();
  private readonly shellDialogs: ReadonlySet<string>;
  private readonly retracing: Retracing;
  private readonly ground: Ground;
  private readonly scout: Scout;

  constructor(ground: Ground, scout: Scout) {
    this.ground = ground;
    this.scout = scout;
    this.retracing = new Retracing(ground, scout.rehearsal);
    this.shellDialogs = ground.survey.dialogsOpenedBy(isEverywhere);
  }

  make(plan: Plan): Trouble | undefined {
    const { scout } = this;
    const pilot = new Pilot(this.ground, scout.rehearsal, scout, plan);
    scout.hasStrayed = false;
    scout.planNow = () => pilot.plan;
    try {
      return this.follow(pilot);
    } catch (error) {
      // A scenario may mean to show one, and fails by itself if it does not.
      if (error instanceof Mishap && scout.isRetracing && isAsWritten(plan)) return undefined;
      if (error instanceof Mishap) return { mishap: error, at: scout.rehearsal.at };
      // The plan asks for something that is not on offer on the way that it led to.
      if (error instanceof StepFailure) return undefined;
      // The runtime is lazy, so it may throw when the pilot looks at it, a step before a visitor would see that.
      return { mishap: exceptionOf(error), at: scout.rehearsal.at };
    } finally {
      scout.isRetracing = false;
      scout.noteOutcomes();
    }
  }

  private follow(pilot: Pilot): Stuck | undefined {
    const { scout } = this;
    const { rehearsal } = scout;
    const { plan } = pilot;
    const arrivals = new Map<string, number>();
    let checkpoint = this.resume(pilot);
    while (rehearsal.left === null && this.isNew(checkpoint.outlook, pilot)) {
      arrivals.set(rehearsal.screen, (arrivals.get(rehearsal.screen) ?? 0) + 1);
      if ((arrivals.get(rehearsal.screen) ?? 0) > MAX_ARRIVALS) break;
      const passage = pilot.pass();
      if (passage === 'ended') break;
      const stuck = passage === 'stuck' && this.escape(pilot);
      if (stuck) return stuck;
      checkpoint = this.mark(pilot, scout.hasStrayed ? [] : checkpoint.next);
      // Other visits see to what lies beyond the screen that a scenario ends on.
      if (isAsWritten(plan)) break;
    }
    return undefined;
  }

  /** However it ends, a visit that does better from the start shows what lies beyond. */
  private escape(pilot: Pilot): Stuck | undefined {
    const { ground, scout } = this;
    const { rehearsal } = scout;
    const situation = situationOf(ground, rehearsal, pilot.plan, 'anywhere');
    const obstacle = JSON.stringify([
      Object.keys(rehearsal.at.state.visited),
      rehearsal.screen,
      rehearsal.view.problems(),
    ]);
    scout.hasStrayed = true;
    const symptoms = JSON.stringify([rehearsal.screen, rehearsal.view.problems()]);
    const known = this.unsolved.get(symptoms);
    let escape = new Escape(ground, rehearsal, pilot, known === undefined ? ATTEMPTS.thorough : ATTEMPTS.brief);
    let stuck = escape.run();
    if (stuck && known !== undefined) {
      // It has been reported, after a longer search than this.
      if (stuck.verdict.key === known.verdict.key) return known;
      escape = new Escape(ground, rehearsal, pilot, ATTEMPTS.thorough);
      stuck = escape.run();
    }
    if (stuck?.verdict.kind === 'unsolved') this.unsolved.set(symptoms, stuck);
    const { plan } = pilot;
    const isFirst = (key: string): boolean => this.seen.size < this.seen.add(key).size;
    if (stuck ? isFirst(stuck.verdict.key) : escape.tookDetour && isFirst(obstacle))
      scout.leads.onward.push(() => situation.plansFor(all(...demandsIn(situation).map(({ formula }) => formula)), 2));
    if (!stuck && isFirst(planText(plan))) scout.leads.onward.push(() => [plan]);
    return stuck;
  }

  private resume(pilot: Pilot): Checkpoint {
    const { rehearsal } = this.scout;
    const agreeing = (among: readonly Checkpoint[]): Checkpoint | undefined =>
      among.find(({ consulted }) => [...consulted].every(([key, value]) => isSame(pilot.plan[key], value)));
    let latest: Checkpoint | undefined;
    for (let next = agreeing(this.starts); next; next = agreeing(next.next)) latest = next;
    if (latest) {
      rehearsal.at = latest.at;
      pilot.detoured = latest.detoured;
      return latest;
    }
    const precedent = this.ground.precedents.at(pilot.planned(INPUT.precedent));
    if (precedent) {
      this.scout.isRetracing = true;
      this.retracing.follow(precedent, pilot);
      this.scout.isRetracing = false;
      rehearsal.waitWhileBusy();
      return this.mark(pilot, this.starts);
    }
    const arrival = pilot.planned(INPUT.arrival) ?? this.ground.arrival;
    const text = (key: string): string => print(member(arrival, key));
    const outdatedBrowser = member(arrival, 'outdatedBrowser') === true;
    rehearsal.at = beginning({
      referrer: text('referrer'),
      locale: text('locale'),
      today: text('today'),
      outdatedBrowser,
    });
    pilot.take({ open: urlOf(arrival) });
    return this.mark(pilot, this.starts);
  }

  private mark(pilot: Pilot, among: Checkpoint[]): Checkpoint {
    const { at } = this.scout.rehearsal;
    const checkpoint = { consulted: pilot.consulted, at, detoured: pilot.detoured, outlook: this.outlook(), next: [] };
    among.push(checkpoint);
    pilot.consulted = new Map();
    return checkpoint;
  }

  /** The current screen, the side trips, all that they lead to, and the dialogs that any of these open. */
  private screensAhead(): Set<string> {
    const { screen: here } = this.scout.rehearsal;
    const { screens } = this.ground.journey.program;
    const known = this.ahead.get(here);
    if (known) return known;
    const ahead = new Set([here, ...screens.filter(({ openWhen }) => openWhen).map(({ step }) => step)]);
    for (const id of ahead)
      for (const route of screens.find(({ step }) => step === id)?.next ?? []) if ('go' in route) ahead.add(route.go);
    for (const id of this.ground.survey.dialogsOpenedBy(({ spot }) => ahead.has(spot.screen?.step ?? '')))
      ahead.add(id);
    this.ahead.set(here, ahead);
    return ahead;
  }

  /** All of the state that anything still to come can depend on. */
  private outlook(): string {
    const { world, view, at, awaited } = this.scout.rehearsal;
    const scope = world.places.screenScope(currentScreen(world));
    const reads = [...this.screensAhead()]
      .flatMap((id) => this.ground.survey.reads.get(id) ?? [])
      .filter(({ row }) => row === undefined);
    const { screen, notice, returnTo } = at.state;
    return JSON.stringify([
      screen,
      notice,
      returnTo,
      awaited.length,
      view.dialogs().map(({ id }) => id),
      reads.map((read) => readState(world, read, scope)),
    ]);
  }

  /** Whether no visit has gone on from such a state with such a plan for the rest of the way. */
  private isNew(outlook: string, { plan, detoured, dialogsMet }: Pilot): boolean {
    const ahead = this.screensAhead();
    const { at } = this.scout.rehearsal;
    // The shell may open a dialog or make a call anywhere, so each is ahead until the visit has come to it.
    const isToCome = (id: string): boolean => this.shellDialogs.has(id) && !dialogsMet.has(id);
    const isAhead = (key: string): boolean => {
      const [kind, id = ''] = key.split(' ');
      if (kind !== 'reply' && kind !== 'failure')
        return (ahead.has(id) || isToCome(id)) && detoured[key] !== member(plan[key] ?? null, 'length');
      const isMade = at.requests.some(({ call }) => call === id);
      return this.ground.survey.actions.some(
        ({ action, spot }) =>
          action.do === 'call' &&
          action.call.id === id &&
          (ahead.has((spot.screen ?? spot.dialog)?.step ?? '') || (!spot.screen && !isMade)),
      );
    };
    const key = outlook + planText(Object.fromEntries(Object.entries(plan).filter(([name]) => isAhead(name))));
    return !this.seen.has(key) && this.seen.add(key).has(key);
  }
}
