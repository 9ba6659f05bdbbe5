import { Reach } from '../coverage/reach.ts';
import type { Expr } from '../expression/ast.ts';
import { isList, isSame, type Json } from '../expression/json.ts';
import type { FieldPlace } from '../runtime/model/places.ts';
import type { Probe, World } from '../runtime/model/world.ts';
import { controlsOf } from '../scenario/page.ts';
import { type Detour, detoursFrom } from './detours.ts';
import {
  type Decision,
  plansForEdges,
  plansForOutcome,
  plansToCorner,
  plansToUnsettle,
  planWithRows,
} from './goals.ts';
import { type Ground, unwatched } from './ground.ts';
import { Situation } from './logic/situation.ts';
import type { Lookout } from './pilot.ts';
import { answerKey, INPUT, MILESTONE, type Plan, planText } from './plan.ts';
import { beginning, type Moment } from './moment.ts';
import { Rehearsal } from './rehearsal.ts';
import { MAX_ROWS } from './samples/answers.ts';

/** How many different ways to one thing are followed up. */
const MAX_WAYS = 4;
const MAX_VARIANTS = 12;
const MAX_HELD = 8;
/** The fewest first, since they make the shortest scenario. */
const ROW_COUNTS = [3, 10, MAX_ROWS];
const FAILURES: Json[] = [{ kind: 'network' }, { kind: 'status', status: 500 }];

type Lead = () => Plan[];

interface Sighting {
  situation: () => Situation;
  decision: Decision;
}

/** Watches visits, and turns whatever is new in them into leads: ways to make further plans. */
export class Scout implements Lookout, Probe {
  readonly reach = new Reach();
  readonly rehearsal: Rehearsal;
  /** Those that may lead to other screens, those that aim at anything else not yet reached, and the rest. */
  readonly leads: Record<'onward' | 'urgent' | 'later', Lead[]> = { onward: [], urgent: [], later: [] };
  /** The shortest visit so far to each condition and screen. */
  readonly firstSeen = new Map<Expr | string, Moment>();
  /** Gives the plan of the visit in progress. */
  planNow: () => Plan = () => ({});
  /** Whether the visit has had to find its way out of a screen. Its plan alone may not repeat what it did there. */
  hasStrayed = false;
  /** Whether the visit is following a scenario's steps, which no plan can answer otherwise. */
  isRetracing = false;
  private readonly retries: Lead[] = [];
  private readonly ways = new Map<unknown, Set<string>>();
  /** By the text of a plan that adds rows: how its visit last came to each condition. */
  private readonly withRows = new Map<string, Map<Expr, Sighting>>();
  private readonly recording = new WeakMap<Plan, Map<Expr, Sighting>>();
  private readonly deciding: ReadonlySet<string>;
  private readonly ground: Ground;

  constructor(ground: Ground) {
    this.ground = ground;
    this.rehearsal = new Rehearsal(ground.journey, beginning(ground.arrival), this);
    const reads = [...ground.survey.reads.values()].flat().filter(({ from }) => from === 'answers');
    this.deciding = new Set(reads.flatMap(({ path }) => path));
  }

  arrived(screen: string): void {
    this.reach.screens.add(screen);
    this.noteSeen(screen);
  }

  decided(...[condition, outcome, world, scope, extras]: Parameters<Probe['decided']>): void {
    this.reach.note(condition, outcome);
    this.noteSeen(condition);
    if (this.isRetracing) return;
    const decision: Decision = { condition, scope, locals: extras?.locals ?? {} };
    this.recording.get(this.planNow())?.set(condition, { situation: this.situationLater(world), decision });
    const way = this.countWay(condition, world);
    if (way === undefined) return;
    const situation = this.situationLater(world);
    const toward =
      (wanted: boolean): Lead =>
      () =>
        this.reach.has(condition, wanted) ? [] : plansForOutcome(situation(), decision, wanted);
    this.retries.push(toward(true), toward(false), this.addingRows({ situation, decision }, !outcome, ROW_COUNTS));
    const queue = this.ground.survey.routing.has(condition) ? this.leads.onward : this.leads.urgent;
    queue.push(way === 0 ? () => plansForOutcome(situation(), decision, !outcome) : toward(!outcome));
    if (way === 0)
      this.leads.later.push(() => [
        ...plansForOutcome(situation(), decision, outcome),
        ...plansForEdges(situation(), decision),
      ]);
  }

  /** Aims once more at what is still unreached, now that more is known of how to bring things about. */
  tryAgain(): boolean {
    const leads = this.retries.splice(0);
    this.leads.later.push(...leads);
    return leads.length > 0;
  }

  meet(place: FieldPlace): void {
    const { ground, rehearsal } = this;
    const { world } = rehearsal;
    const { block } = place;
    const plan = this.planNow();
    ground.note(MILESTONE.asked(block.id), plan);
    const way = this.countWay(block, world);
    if (way === undefined) return;
    const situation = this.situationLater(world);
    this.leads.later.push(() => plansToCorner(situation(), place));
    if (this.hasStrayed ? way > 0 : this.ways.has(`varied ${block.id}`)) return;
    if (!this.hasStrayed) this.ways.set(`varied ${block.id}`, new Set());
    if (!(block.onChange ?? this.deciding.has(block.name.at(-1) ?? ''))) return;
    this.leads.later.push(() => plansToUnsettle(situation(), place));
    const samples = ground.answers.of(world, place).slice(0, 'options' in block ? MAX_VARIANTS : 3);
    const blank = block.optional && !['checkbox', 'repeat', 'lookup', 'botCheck'].includes(block.type) ? [null] : [];
    const key = answerKey(world, place);
    this.leads.later.push(() => [...samples, ...blank].map((value) => ({ ...plan, [key]: value })));
  }

  look(): void {
    const { world, view, screen } = this.rehearsal;
    this.noteOutcomes();
    for (const detour of detoursFrom(this.rehearsal)) this.noteDetour(detour);
    if (view.dialogs().length > 0 || this.countWay(`controls ${screen}`, world) !== 0) return;
    const ways = controlsOf(view).filter(({ event }) => event.type === 'go' || event.type === 'change');
    for (const { label } of [ways[0] ?? [], ways.at(-1) ?? []].flat())
      this.noteDetour({
        name: `${screen} ${label}`,
        detour: { press: label },
        keys: [INPUT.early(screen), INPUT.late(screen)],
      });
  }

  /** Takes note of the calls that have been made, and of what the variables hold. */
  noteOutcomes(): void {
    const { ground, rehearsal } = this;
    const plan = this.planNow();
    for (const { call, screen: on } of rehearsal.at.requests) {
      this.reach.calls.add(call);
      ground.note(MILESTONE.made(call), plan);
      if (this.ways.has(`call ${call} ${on}`)) continue;
      this.ways.set(`call ${call} ${on}`, new Set());
      this.leads.later.push(() =>
        FAILURES.map((error) => ({ ...plan, [INPUT.failure(call)]: { times: 1, error, on } })),
      );
    }
    for (const [id, value] of Object.entries(rehearsal.at.state.vars)) {
      const held = ground.held.get(id) ?? [];
      if (typeof value === 'object' || held.length >= MAX_HELD || held.some((each) => isSame(each, value))) continue;
      ground.held.set(id, [...held, value]);
      ground.note(MILESTONE.held(id, value), plan);
    }
  }

  /** Makes a visit with more rows, aims at the outcome from there, and goes on to yet more while it is unreached. */
  private addingRows(from: Sighting, wanted: boolean, [rows, ...more]: readonly number[]): Lead {
    const { condition } = from.decision;
    return () => {
      if (rows === undefined || this.reach.has(condition, wanted)) return [];
      const plan = planWithRows(from.situation(), from.decision, rows);
      if (!plan) return this.addingRows(from, wanted, more)();
      const sightings = this.withRows.get(planText(plan)) ?? new Map<Expr, Sighting>();
      this.withRows.set(planText(plan), sightings);
      this.recording.set(plan, sightings);
      const aim: Lead = () => {
        const seen = this.reach.has(condition, wanted) ? undefined : sightings.get(condition);
        return seen ? plansForOutcome(seen.situation(), seen.decision, wanted) : [];
      };
      this.leads.urgent.unshift(aim, this.addingRows(from, wanted, more));
      return [plan];
    };
  }

  private noteDetour({ name, detour, keys }: Detour): void {
    if (this.ways.has(name)) return;
    this.ways.set(name, new Set());
    const plan = this.planNow();
    const before = (key: string): readonly Json[] => (isList(plan[key]) ? plan[key] : []);
    this.leads.urgent.push(() => keys.map((key) => ({ ...plan, [key]: [...before(key), detour] })));
  }

  private noteSeen(thing: Expr | string): void {
    const { at } = this.rehearsal;
    if (at.steps.length < (this.firstSeen.get(thing)?.steps.length ?? Infinity)) this.firstSeen.set(thing, at);
  }

  /** How many other ways have led to something; `undefined` if this one has before, or enough have. */
  private countWay(thing: unknown, { store }: World): number | undefined {
    const ways = this.ways.get(thing) ?? new Set();
    if (ways.size >= MAX_WAYS) return undefined;
    const way = [this.hasStrayed, ...Object.keys(store.state.visited)].join();
    return ways.has(way) ? undefined : (this.ways.set(thing, ways.add(way)).get(thing)?.size ?? 1) - 1;
  }

  private situationLater(world: World): () => Situation {
    const [{ state }, plan, { requests }] = [world.store, this.planNow(), this.rehearsal.at];
    const setting = unwatched(world);
    return () =>
      new Situation(this.ground, { world: unwatched(setting, state), plan, called: requests.map(({ call }) => call) });
  }
}
