import type { Scenario } from '../../schemas/types.ts';
import type { SourceMap } from '../compiler/source-map.ts';
import type { Expr } from '../expression/ast.ts';
import { print } from '../expression/evaluate/index.ts';
import { walk } from '../expression/index.ts';
import { isSame, type Json } from '../expression/json.ts';
import type { CompiledJourney } from '../runtime/index.ts';
import type { World } from '../runtime/model/world.ts';
import type { Call } from '../runtime/program/actions.ts';
import type { State } from '../runtime/state/state.ts';
import { Store } from '../runtime/state/store.ts';
import { SimulatedClock } from '../scenario/simulated-clock.ts';
import { startingTime } from '../scenario/steps.ts';
import { withoutAsides } from './asides.ts';
import type { Plan } from './plan.ts';
import { Precedents } from './precedents.ts';
import { Remedies } from './remedies.ts';
import { AnswerSamples } from './samples/answers.ts';
import { randomFor } from './samples/random.ts';
import { ReplyShape } from './samples/replies.ts';
import { Survey } from './survey.ts';

const MAX_GIVEN = 8;
const POSITION: Json = {
  type: 'object',
  required: ['latitude', 'longitude'],
  properties: { latitude: { type: 'number' }, longitude: { type: 'number' } },
};

/** The keys that a call's `ok` and `result` read from its reply; `undefined` if the whole of it may get through. */
function keysTakenBy(call: Call | undefined): Set<string> | undefined {
  const isReply = (expr: Expr): boolean => expr.op === 'local' && expr.name === 'reply';
  const keys: string[] = [];
  let uses = 0;
  for (const expr of [call?.ok ?? [], call?.result ?? [], call?.poll?.while ?? [], call?.retry?.when ?? []].flat()) {
    walk(expr, (inner) => {
      if (isReply(inner)) uses += 1;
      if (inner.op === 'get' && isReply(inner.of) && inner.key.op === 'literal') keys.push(print(inner.key.value));
    });
  }
  return call?.result && uses === keys.length ? new Set(keys) : undefined;
}

/** What is known of the journey that is being explored. */
export class Ground {
  readonly journey: CompiledJourney;
  readonly sourceMap: SourceMap;
  readonly survey: Survey;
  readonly precedents: Precedents;
  readonly answers: AnswerSamples;
  /** How a visit begins unless its plan says otherwise. */
  readonly arrival: {
    path: string;
    query: Json;
    referrer: string;
    locale: string;
    today: string;
    outdatedBrowser: boolean;
  };
  /** By call: what it is answered with unless a plan says otherwise. */
  readonly usualReplies = new Map<string, Json>();
  /** The first plan that brought each about. */
  readonly milestones = new Map<string, Plan>();
  /** By variable: the values that it has been seen to hold. */
  readonly held = new Map<string, Json[]>();
  /** By an answer's name: the first few that visits have given. */
  readonly given = new Map<string, Json[]>();
  readonly remedies = new Remedies();
  private readonly shapes = new Map<string, ReplyShape>();
  private readonly seed: number;

  constructor(journey: CompiledJourney, sourceMap: SourceMap, seed: number, scenarios: readonly Scenario[]) {
    this.journey = { ...journey, program: withoutAsides(journey.program) };
    this.sourceMap = sourceMap;
    this.seed = seed;
    this.survey = new Survey(this.journey.program);
    this.precedents = new Precedents(scenarios, journey.program.locale);
    this.answers = new AnswerSamples(seed, this.precedents);
    const today = new SimulatedClock(startingTime({})).today();
    this.arrival = {
      path: '/',
      query: {},
      referrer: '',
      locale: journey.program.locale,
      today,
      outdatedBrowser: false,
    };
  }

  shapeOf(call: string): ReplyShape {
    const known = this.shapes.get(call);
    if (known) return known;
    const isPosition = this.survey.calls.get(call)?.device === 'position';
    const { schema = null, document = null } = isPosition
      ? { schema: POSITION }
      : (this.sourceMap.replies.get(call) ?? {});
    const { today } = this.arrival;
    const url = `https://${this.journey.program.hosts[0]?.replace('*', 'www') ?? 'example.com'}/`;
    const formats = { date: today, 'date-time': `${today}T12:00:00Z`, email: 'ann@example.com', uri: url, url };
    const shape = new ReplyShape(schema, document, {
      names: this.survey.names,
      topNames: keysTakenBy(this.survey.calls.get(call)),
      formats,
      random: randomFor(this.seed, call),
    });
    this.shapes.set(call, shape);
    return shape;
  }

  note(milestone: string, plan: Plan): void {
    if (!this.milestones.has(milestone)) this.milestones.set(milestone, plan);
  }

  noteAnswer(name: string, value: Json): void {
    const given = this.given.get(name) ?? [];
    if (given.length < MAX_GIVEN && !given.some((each) => isSame(each, value))) this.given.set(name, [...given, value]);
  }
}

/** A world to reason in: what is evaluated there does not count as reached. */
export function unwatched(world: World, state: State = world.store.state): World {
  return { ...world, store: new Store(state), cells: new Map(), effects: [], probe: undefined };
}
