import type { Json } from './json.ts';

export type Source = 'answers' | 'results' | 'calls' | 'steps' | 'values' | 'vars' | 'config' | 'visit';

/**
 * A read of the visit's state. The compiler has already resolved `here`, `params` and a repeat's `item` into these.
 *
 * For `results`, `calls`, `steps`, `values` and `vars`, `path[0]` is the whole id, which may hold dots.
 * For `answers`, the path is as long as it is constant (`rows.0.name` is `['rows', '0', 'name']`), so that the
 * runtime depends on one field instead of its whole group.
 */
export interface Read {
  op: 'read';
  from: Source;
  path: string[];
  /** For `answers`: the path starts at the current row of the repeat with this field id. */
  row?: string;
  /** For a repeat whose rows are used only by reading named answers: its rows hold these alone. */
  columns?: Columns;
}

/** Names in a row or a group, each with how much of it is read. An inner repeat has the columns of its own rows. */
export interface Columns {
  readonly [name: string]: Columns | 'whole' | 'sensitive';
}

export type BinaryOperator = '&&' | '||' | '??' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

export interface Arrow {
  op: 'arrow';
  params: string[];
  body: Expr;
}

/** A compiled expression or template: plain JSON. */
export type Expr =
  | { op: 'literal'; value: Json }
  | Read
  /** An arrow function's parameter, or a name that the runtime supplies, such as `value` or `reply`. */
  | { op: 'local'; name: string }
  | { op: 'get'; of: Expr; key: Expr }
  | { op: 'list'; items: Expr[] }
  | { op: 'object'; entries: [string, Expr][] }
  | { op: 'not' | 'negate'; of: Expr }
  | { op: BinaryOperator; left: Expr; right: Expr }
  | { op: 'if'; test: Expr; then: Expr; else: Expr }
  | { op: 'method'; name: string; of: Expr; args: (Expr | Arrow)[] }
  /** `language` is that of its words, where they are a translation's. */
  | { op: 'function'; name: string; args: (Expr | Arrow)[]; language?: string }
  /** Text with holes: each part is printed, and the prints are joined. */
  | { op: 'text'; parts: (string | Expr)[] };

/** Begins the name of a function that a journey's developers wrote, which no built-in one can ever clash with. */
export const CUSTOM_PREFIX = 'custom.';

/** What the evaluator needs from its caller. */
export interface Environment {
  read(read: Read): Json;
  /** `null` for a name that is not set here. */
  local(name: string): Json;
  /** Calls a custom function, by its name without the prefix. */
  custom?(name: string, args: Json[]): Json;
  readonly locale: string;
  /** The locale that the journey is written in, whose plural rules its words need. English by default. */
  readonly language?: string | undefined;
  readonly currency: string;
}
