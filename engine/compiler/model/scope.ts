import type { Expr } from '../../expression/ast.ts';
import type { Type } from '../../expression/types.ts';
import type { Path, Within } from '../finding.ts';
import type { Model } from './model.ts';
import type { Base, BlockNode, CallNode, FieldNode, PartUse, ScreenNode, Slot, StepNode, ValueNode } from './nodes.ts';

export interface At {
  path: Path;
  within?: Within | undefined;
}

export interface Local {
  type: Type;
  /** The sensitive field whose answer it holds. */
  secretOf?: FieldNode | undefined;
  /** The field whose answer it is. */
  answerOf?: FieldNode;
}

/** A condition that has come out one way, and those that were settled before it. */
export interface Given {
  when: Site;
  holds: boolean;
  before: Given | undefined;
}

/** Everything about a place that decides what the names written there mean, and what may be read there. */
export interface Scope {
  model: Model;
  /** Absent for values, `start` and whatever nothing uses. */
  screen?: ScreenNode | undefined;
  /** Where field names start from. Its repeat's row is `item`, unless a local of that name hides it. */
  base: Base;
  /** The use that gives `here` and `params`. A call or named action takes that of the place that runs it. */
  use?: PartUse | undefined;
  /** The use in whose part the text is written, whose calls and sections hide the journey's. */
  writtenIn?: PartUse | undefined;
  locals: Readonly<Record<string, Local>>;
  /** The parts, named actions and calls being expanded, outermost first. */
  trail: readonly string[];
  /** Each read made here is added to all of these. */
  collectors: readonly Use[][];
  /** The step whose `submit` this is part of. */
  submitOf?: StepNode | undefined;
  /** Whether this is part of a call's `onError`. */
  isAfterFailure?: boolean;
  /** The sensitive answers that may be read here. */
  secrets?: 'all' | FieldNode | undefined;
  /** Whether this is in the logging call, which no sensitive answer may reach. */
  isLogged?: boolean;
  /** The lookup whose search or options these are. */
  lookup?: { field: FieldNode; call: CallNode | undefined } | undefined;
  /** Whether what is read here decides if something is shown, valid, on offer or open. */
  decides?: boolean;
  /** The innermost block that is shown whenever this is used. */
  block?: BlockNode | undefined;
  /** The conditions of the actions, rows, rules and options that lead here. */
  given?: Given | undefined;
  /** The step whose fields have been found valid: in its `submit` and its `next`. */
  validated?: StepNode;
  /** The field whose rules or messages these are. */
  judged?: FieldNode;
  /** In a field's `requiredWhen`: that field. */
  demanded?: FieldNode;
  /** The step whose own rules these are. */
  ruled?: StepNode;
  /** Whether this is in a list of actions, which may have changed things since it began. */
  isActing?: boolean;
  /** The place that runs or holds this is not known, so neither are its local names. */
  isLoose?: boolean;
  /** Nothing is recorded: the text is being compiled only to learn its type or value. */
  isQuiet?: boolean;
}

export type Target =
  /** `slots` has several entries only inside same-named repeats. `outermost` is the field or group the path meets first. */
  | { kind: 'answer'; slots: Slot[]; outermost: Slot; isRowCount: boolean }
  | { kind: 'result'; call: CallNode }
  | { kind: 'complete'; step: StepNode }
  | { kind: 'value'; value: ValueNode }
  /** A local name, or a column of a repeat, that holds a sensitive answer. */
  | { kind: 'secret'; field: FieldNode }
  /** Stored state, which depends on nothing. */
  | { kind: 'state' };

/** One read of a name. */
export interface Use {
  at: At;
  /** As it is written, for messages. */
  text: string;
  expr: Expr;
  target: Target;
  scope: Scope;
  /** Whether a key that is not constant follows it. */
  isIndexed?: boolean;
}

/** A compiled expression, template or piece of JSON with holes. */
export interface Site {
  path: Path;
  expr: Expr;
  type: Type;
  reads: Use[];
  isFaulty: boolean;
  /** Whether it may differ from one use of its part to another. */
  readsParams: boolean;
  /** Where it reads a sensitive answer as a key of a group or a row. */
  withheld?: Map<Expr, Pick<Use, 'at' | 'text'>>;
  /** For an object or a list that is written out as JSON. */
  members?: Map<string | number, Site>;
}

export function topScope(model: Model): Scope {
  return { model, base: { root: model.answers, repeat: undefined, path: [] }, locals: {}, trail: [], collectors: [] };
}

/**
 * `{ ...scope, ...changes }` for the places that each use of a call or an action passes through. Spreading gives scopes
 * of very many layouts, which are slow to copy and to read. These all have one.
 */
export function vary(scope: Scope, changes: Partial<Scope>): Scope {
  const copy = {
    model: scope.model,
    screen: scope.screen,
    base: scope.base,
    use: scope.use,
    writtenIn: scope.writtenIn,
    locals: scope.locals,
    trail: scope.trail,
    collectors: scope.collectors,
    submitOf: scope.submitOf,
    isAfterFailure: scope.isAfterFailure,
    secrets: scope.secrets,
    isLogged: scope.isLogged,
    lookup: scope.lookup,
    decides: scope.decides,
    block: scope.block,
    given: scope.given,
    validated: scope.validated,
    judged: scope.judged,
    demanded: scope.demanded,
    ruled: scope.ruled,
    isActing: scope.isActing,
    isLoose: scope.isLoose,
    isQuiet: scope.isQuiet,
  } satisfies Record<keyof Scope, unknown>;
  return Object.assign(copy, changes);
}

/** The scope of the shell, and of the calls that the engine makes by itself. */
export function shellScope(model: Model): Scope {
  return { ...topScope(model), screen: model.shell };
}

export function withLocals(scope: Scope, locals: Record<string, Local>): Scope {
  return vary(scope, { locals: { ...scope.locals, ...locals } });
}

export function collecting(scope: Scope, reads: Use[]): Scope {
  return vary(scope, { collectors: [...scope.collectors, reads] });
}

export function deciding(scope: Scope, reads: Use[] = []): Scope {
  return vary(collecting(scope, reads), { decides: true });
}

/** The scope where a condition, if there is one, has come out as `holds`. */
export function assuming(scope: Scope, when: Site | undefined, holds = true): Scope {
  return when ? vary(scope, { given: { when, holds, before: scope.given } }) : scope;
}

export function quiet(scope: Scope): Scope {
  return vary(scope, { isQuiet: true });
}

/** A use and those around it, innermost first. */
export function usesFrom(innermost: PartUse | undefined): PartUse[] {
  const uses: PartUse[] = [];
  for (let use = innermost; use; use = use.parent) uses.push(use);
  return uses;
}

/** The repeats around a place, innermost first. */
export function repeatsAround(scope: Scope): FieldNode[] {
  const repeats: FieldNode[] = [];
  for (let repeat = scope.base.repeat; repeat; repeat = repeat.block.scope.base.repeat) repeats.push(repeat);
  return repeats;
}
