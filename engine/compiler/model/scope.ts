import type { Expr } from '../../expression/ast.ts';
import type { Type } from '../../expression/types.ts';
import type { Path, Within } from '../finding.ts';
import type { Model } from './model.ts';
import type { Base, CallNode, FieldNode, PartUse, ScreenNode, Slot, StepNode, ValueNode } from './nodes.ts';

export interface At {
  path: Path;
  within?: Within | undefined;
}

export interface Local {
  type: Type;
  /** The sensitive field whose answer it holds. */
  secretOf?: FieldNode | undefined;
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
  /** The lookup whose search or options these are. */
  lookup?: { field: FieldNode; call: CallNode | undefined } | undefined;
  /** Whether what is read here decides if something is shown, valid, on offer or open. */
  decides?: boolean;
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
  /** A local name that holds a sensitive answer. */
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
  /** For an object or a list that is written out as JSON. */
  members?: Map<string | number, Site>;
}

export function topScope(model: Model): Scope {
  return { model, base: { root: model.answers, repeat: undefined, path: [] }, locals: {}, trail: [], collectors: [] };
}

export function withLocals(scope: Scope, locals: Record<string, Local>): Scope {
  return { ...scope, locals: { ...scope.locals, ...locals } };
}

export function collecting(scope: Scope, reads: Use[]): Scope {
  return { ...scope, collectors: [...scope.collectors, reads] };
}

export function deciding(scope: Scope, reads: Use[] = []): Scope {
  return { ...collecting(scope, reads), decides: true };
}

export function quiet(scope: Scope): Scope {
  return { ...scope, isQuiet: true };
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
