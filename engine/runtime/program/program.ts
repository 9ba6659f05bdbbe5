import type { Expr, Read } from '../../expression/ast.ts';
import type { Json, JsonObject } from '../../expression/json.ts';
import type { Action, Url } from './actions.ts';
import type { Block } from './blocks.ts';

/** What the compiler makes of a journey: plain JSON with parts resolved, defaults filled in and every name checked. */
export interface Program {
  id: string;
  version: number;
  title: string;
  locale: string;
  currency: string;
  config: JsonObject;
  /** Each variable's default. */
  vars: Record<string, Json>;
  /** A table is a chain of `if`s. */
  values: Record<string, Expr>;
  /** `allowedHosts` and the hosts written in the journey, in lower case without ports. The runtime adds `config`'s. */
  hosts: string[];
  /** The last row has no `when`. */
  start: { when?: Expr; go: string }[];
  /** The main way's screens, then the others. Within each, a screen comes after all that lead to it. */
  screens: Screen[];
  /** The distinct schemas that fields name in `limits`, as they stand in the screens' form schemas. */
  limits: JsonObject[];
}

/** An Ajv validator, compiled at run time or ahead of it. */
export interface Validator {
  (value: unknown): boolean;
  errors?: readonly { keyword: string; params: Record<string, unknown> }[] | null;
}

export interface CompiledJourney {
  program: Program;
  /** The validator for `program.limits[index]`. */
  validator: (index: number) => Validator;
}

/** A screen or a section. */
export interface Step {
  /** What `steps.ID` reads; unique in the journey. */
  step: string;
  title: Expr;
  submitLabel?: Expr;
  blocks: Block[];
  onEnter: Action[];
  submit: Action[];
  /**
   * The answers, and the results that other steps fetch, which `submit` mentions, directly or through calls and
   * values. None is sensitive. An answer's path may name a group, or be empty for `answers` as a whole.
   */
  mentions: Read[];
  /** The step's own `watch` list. */
  watch: Expr[];
  /** Ids of the sensitive fields that `submit` sends. */
  sends: string[];
  /** Those of `sends` that no later step on the same way sends too. */
  wipes: string[];
}

export type Route = { when?: Expr } & (
  | { go: string }
  | { leave: Url }
  /** `field` is an answer's full name. */
  | { stay: Expr; field?: string }
);

export interface Screen extends Step {
  path: string;
  /** Whether a start screen leads here through `next` alone. */
  main: boolean;
  final: boolean;
  openWhen?: Expr;
  /** Empty for a result or a final screen; otherwise the last row has no `when`. */
  next: Route[];
  /** The screen's answers, sections included, nested by name. Each field's uiSchema names its type in `ui:widget`. */
  form: { schema: JsonObject; uiSchema: JsonObject };
}
