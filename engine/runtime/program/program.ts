import type { Expr, Read } from '../../expression/ast.ts';
import type { Json, JsonObject } from '../../expression/json.ts';
import type { Translation } from '../language/language.ts';
import type { Migration } from '../migrations/migration.ts';
import type { Action, Call, FieldName, Figure, Url } from './actions.ts';
import type { Block } from './blocks.ts';

/** What the compiler makes of a journey: plain JSON with parts resolved, defaults filled in and every name checked. */
export interface Program {
  id: string;
  version: number;
  /** Oldest first. */
  migrations?: Migration[];
  title: string;
  locale: string;
  /** By locale. One for the journey's own holds only built-in messages. */
  translations?: Record<string, Translation>;
  currency: string;
  config: JsonObject;
  /** Each variable's default. */
  vars: Record<string, Json>;
  /** A table is a chain of `if`s. */
  values: Record<string, Expr>;
  /** `allowedHosts` and the hosts written in the journey, in lower case without ports. The runtime adds `config`'s. */
  /** The names of its custom functions. */
  functions?: string[];
  hosts: string[];
  /** The last row has no `when`. */
  start: { when?: Expr; go: string }[];
  /** The main way's screens, then the others. Within each, a screen comes after all that lead to it. */
  screens: Screen[];
  dialogs?: Dialog[];
  shell?: Shell;
  /** The distinct calls that others name as their `token`. */
  tokens?: Call[];
  /** `call` reads the local name `event`. */
  logging?: { when?: Expr; call: Call };
  /** `call` is a read with the local name `namespace`. Its result maps the journey's wording to what is shown. */
  text?: { when?: Expr; call: Call };
  messages?: { failed?: Expr; crashed?: Expr };
  startAfresh?: true;
  /** What it needs of its own server. Left out if it needs nothing. */
  server?: ServerNeeds;
  /** Where the focus goes after a submit that found faults; the summary by default. */
  errorFocus?: 'field';
  /** The distinct schemas that fields name in `limits`, as they stand in the screens' form schemas. */
  limits: JsonObject[];
}

export interface ServerNeeds {
  /** Present if any step stores. `sensitive` holds the ids of the sensitive fields that any of them names. */
  store?: { sensitive: string[] };
  /** Whether a visitor can ask for a link to come back by. */
  saves?: true;
  /** The environment variables that its calls through the server read. Present if there is any such call. */
  secrets?: string[];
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
  /** The code of `program.functions`. */
  functions?: Readonly<Record<string, (...args: Json[]) => unknown>>;
}

/** A condition on a step as a whole. */
export interface StepRule {
  when?: Expr;
  test: Expr;
  message: Expr;
  /** A field, or a `details` outside any row by its block's id. */
  focus?: FieldName | { block: string };
  afterMs?: Figure;
}

/** A screen, a section or a dialog. */
export interface Step {
  /** What `steps.ID` reads; unique in the journey. */
  step: string;
  title: Expr;
  /** `false` for no button. */
  submitLabel?: Expr | false;
  submitWhen?: Expr;
  errorTitle?: Expr;
  rules?: StepRule[];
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

export interface Form {
  schema: JsonObject;
  uiSchema: JsonObject;
}

export interface Screen extends Step {
  path: string;
  /** Other paths that redirect here. `/*` stands for every path that no screen has. */
  aliases?: string[];
  history?: 'replace' | 'hold';
  /** `false` for no Back link. */
  backLabel?: Expr | false;
  /** Whether a start screen leads here through `next` alone. */
  main: boolean;
  final: boolean;
  openWhen?: Expr;
  /** Empty for a result or a final screen; otherwise the last row has no `when`. */
  next: Route[];
  /** The screen's answers, sections included, nested by name. Each field's uiSchema names its type in `ui:widget`. */
  form: Form;
}

/** It holds no sections. It reads as a screen after all others would, and no screen reads its answers. */
export interface Dialog extends Step {
  size?: 'small' | 'large';
  closeLabel?: Expr;
  /** Runs when the visitor dismisses it. */
  onClose: Action[];
  form: Form;
}

export const SHELL_REGIONS = ['header', 'above', 'aside', 'footer'] as const;

export type ShellRegion = (typeof SHELL_REGIONS)[number];

/** What surrounds every screen. It holds no fields, and reads as a screen after all others would. */
export interface Shell extends Record<ShellRegion, Block[]> {
  /** Runs at each page load and new visit. */
  onOpen: Action[];
  idle: { when?: Expr; afterMs: Figure; actions: Action[] }[];
  /** `onConversation` reads the conversation's id as `value`. */
  chat?: { when?: Expr; global: string; everyMs: Figure; readAfterMs: Figure; onConversation: Action[] };
}
