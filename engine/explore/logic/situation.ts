import { CUSTOM_PREFIX, type Expr, type Read } from '../../expression/ast.ts';
import { type Json, member } from '../../expression/json.ts';
import type { Scope } from '../../runtime/model/places.ts';
import { readState, rowLocals, valueOf } from '../../runtime/model/reading.ts';
import type { World } from '../../runtime/model/world.ts';
import type { Call } from '../../runtime/program/actions.ts';
import type { Ground } from '../ground.ts';
import { INPUT, MILESTONE, type Plan } from '../plan.ts';
import type { Placed } from '../survey.ts';
import { answerRead } from './answers.ts';
import {
  choose,
  compare,
  type Formula,
  get,
  input,
  literal,
  mapChildren,
  measure,
  NULL,
  simple,
  valueIn,
} from './formula.ts';
import { arrivalInput, choiceInput, failureInput, replyInput, unknownInput } from './inputs.ts';
import { type Input, solve } from './solve.ts';
import { variableRead } from './variables.ts';

export type Locals = Readonly<Record<string, Formula>>;

/** What a visitor can still bring about without going back. */
export interface Leeway {
  screens: ReadonlySet<string>;
  actions: readonly Placed[];
}

export interface Circumstances {
  world: World;
  plan: Plan;
  /** The calls made so far, in order. */
  called: readonly string[];
  /** Without it, anything about the visit may be otherwise. */
  leeway?: Leeway;
}

const MAX_DEPTH = 40;
const MAX_SIZE = 5000;

function bound(locals: Locals, params: readonly string[]): Locals {
  if (params.length === 0) return locals;
  return { ...locals, ...Object.fromEntries(params.map((name) => [name, { op: 'local', name }])) };
}

/** Rewrites what a journey says, at one moment of a visit, as formulas over the visit's inputs. */
export class Situation {
  readonly inputs = new Map<string, Input>();
  readonly ground: Ground;
  readonly world: World;
  readonly plan: Plan;
  readonly called: readonly string[];
  readonly leeway: Leeway | undefined;
  private readonly known = new Map<string, Formula | undefined>();
  private readonly results = new Map<string, Formula>();
  private depth = 0;

  constructor(ground: Ground, { world, plan, called, leeway }: Circumstances) {
    this.ground = ground;
    this.world = world;
    this.plan = plan;
    this.called = called;
    this.leeway = leeway;
  }

  /** A missing condition holds. */
  formulaOf(expr: Expr | undefined, scope: Scope, locals: Locals = {}): Formula {
    if (!expr) return literal(true);
    if (expr.op === 'read')
      return this.remember(
        `${JSON.stringify(expr)} ${scope.screen.id}${scope.suffix}`,
        () => this.read(expr, scope),
        () => readState(this.world, expr, scope),
      );
    if (expr.op === 'local')
      return Object.hasOwn(locals, expr.name) ? (locals[expr.name] ?? NULL) : this.rowLocal(expr.name, scope);
    if (expr.op === 'literal') return expr;
    if (expr.op === 'function' && expr.name.startsWith(CUSTOM_PREFIX))
      return this.unknown(
        `${JSON.stringify(expr)} ${scope.screen.id}${scope.suffix}`,
        valueOf(this.world, expr, scope),
      );
    return simple(mapChildren(expr, (child, params) => this.formulaOf(child, scope, bound(locals, params))));
  }

  /** Whatever depends on itself, or would be too deep or too large to reason about, is left unknown. */
  remember(key: string, make: () => Formula, now: () => Json): Formula {
    if (!this.known.has(key) && this.depth < MAX_DEPTH) {
      this.known.set(key, undefined);
      this.depth += 1;
      const made = make();
      this.depth -= 1;
      if (measure(made).size <= MAX_SIZE) this.known.set(key, made);
    }
    return this.known.get(key) ?? this.unknown(key, now());
  }

  input(key: string, describe: (planned: Json | undefined) => Input): Formula {
    if (!this.inputs.has(key)) this.inputs.set(key, describe(this.plan[key]));
    return input(key);
  }

  unknown(name: string, now: Json): Formula {
    return this.input(`unknown ${name}`, () => unknownInput(now));
  }

  /** Stands for `formula` in a search, and for anything at all in a proof. */
  roughly(name: string, formula: Formula): Formula {
    return this.leeway ? choose(this.unknown(`whether ${name}`, false), this.unknown(name, null), formula) : formula;
  }

  milestone(key: string): Formula {
    return this.ground.milestones.has(key) ? this.input(key, () => choiceInput(false, [false, true])) : literal(false);
  }

  reply(call: Call): Formula {
    return this.input(INPUT.reply(call.id), () => replyInput(this.ground, this.world, call, this.plan));
  }

  /** With `on`, the call fails on that screen alone. */
  failure(id: string, scope: Scope, on: string | null = null): Formula {
    return this.input(INPUT.failure(id), () =>
      failureInput(readState(this.world, { op: 'read', from: 'calls', path: [id] }, scope), on),
    );
  }

  /** What a call gives when it succeeds. */
  result(call: Call, scope: Scope): Formula {
    if (!call.result) return this.reply(call);
    const key = `${call.id} ${scope.screen.id}${scope.suffix}`;
    const result = this.results.get(key) ?? this.formulaOf(call.result, scope, { reply: this.reply(call) });
    this.results.set(key, result);
    return result;
  }

  now(formula: Formula): Json {
    return valueIn(formula, ({ path: [key = '', ...path] }) =>
      path.reduce<Json>(member, this.inputs.get(key)?.value ?? null),
    );
  }

  /** Plans under which a formula is likely to hold. */
  plansFor(goal: Formula, count: number): Plan[] {
    const { milestones } = this.ground;
    return solve(goal, this.inputs, count).map((changes) => {
      const borrowed = Object.keys(changes).flatMap((key) => Object.entries(milestones.get(key) ?? {}));
      const own = Object.entries(changes).filter(([key]) => !milestones.has(key) && !key.startsWith('writer '));
      return { ...this.plan, ...Object.fromEntries([...borrowed, ...own]) };
    });
  }

  private canMake(id: string): boolean {
    return this.leeway?.actions.some(({ action }) => action.do === 'call' && action.call.id === id) ?? true;
  }

  private rowLocal(name: string, scope: Scope): Formula {
    const locals = rowLocals(this.world, scope);
    const { block, scope: outer = scope } = scope.row?.of ?? {};
    if (name === 'item' && block?.type === 'each') return get(this.formulaOf(block.from, outer), Number(locals.index));
    return Object.hasOwn(locals, name)
      ? literal(member(locals, name))
      : this.unknown(`local ${name} ${this.inputs.size}`, null);
  }

  private read(read: Read, scope: Scope): Formula {
    const [id = '', ...path] = read.path;
    const now = (whole = read): Json => readState(this.world, whole, scope);
    const call = this.ground.survey.calls.get(id);
    switch (read.from) {
      case 'answers':
        return answerRead(this, read, scope);
      case 'vars':
        return variableRead(this, read, scope);
      case 'values':
        return get(
          this.formulaOf(this.world.program.values[id] ?? NULL, this.world.places.screenScope(scope.screen)),
          ...path,
        );
      case 'visit':
        if (id === 'hasChat' || (this.leeway && id === 'pageQuery'))
          return this.unknown(`visit ${read.path.join(' ')}`, now());
        if (this.leeway || ['id', 'screen', 'site'].includes(id)) return literal(now());
        return get(
          this.input(INPUT.arrival, (planned) => arrivalInput(planned ?? this.ground.arrival)),
          id === 'pageQuery' ? 'query' : id,
          ...path,
        );
      case 'results': {
        if (!call || !this.canMake(id)) return literal(now());
        const isMade = this.leeway !== undefined || this.called.includes(id);
        const result = choose(
          isMade ? literal(true) : this.milestone(MILESTONE.made(id)),
          this.result(call, scope),
          NULL,
        );
        return get(
          this.leeway
            ? choose(this.unknown(`whether ${id} stands`, false), literal(now({ ...read, path: [id] })), result)
            : result,
          ...path,
        );
      }
      case 'calls': {
        if (!call || !this.canMake(id)) return literal(now());
        if (this.leeway || path[0] === 'pending') return this.unknown(`calls ${read.path.join(' ')}`, now());
        const failure = this.failure(id, scope);
        const failed = compare(get(failure, 'times'), '>', literal(0));
        const error = choose(failed, get(failure, 'error'), NULL);
        return get(
          { op: 'object', entries: Object.entries({ failed, failures: get(failure, 'times'), error }) },
          ...path,
        );
      }
      case 'steps': {
        const canChange = this.leeway?.screens.has(this.world.outline.steps.get(id)?.screen.id ?? '');
        return canChange ? this.unknown(`steps ${read.path.join(' ')}`, now()) : literal(now());
      }
      case 'config':
        return literal(now());
    }
  }
}
