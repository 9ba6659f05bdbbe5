import type { Expr, Read } from '../../expression/ast.ts';

/** Written text, and holes that are percent-encoded unless `raw`: a `config` value that begins the URL, or all of it. */
export type Url = (string | { value: Expr; raw?: true })[];

export type JsonKind = 'null' | 'boolean' | 'number' | 'string' | 'array' | 'object';

/** A call, compiled for the place that runs it. */
export interface Call {
  /** What `results.ID` reads. A part's call is qualified by its use, as in `service.streets`. */
  id: string;
  /** The id as its author wrote it. */
  name: string;
  /** Set for a part used inside a repeat, to that repeat's field id: each row has its own results. */
  row?: string;
  method: string;
  url: Url;
  query?: Expr;
  headers?: Expr;
  body?: Expr;
  encoding: 'json' | 'form';
  /** Present for a read, absent for a write. */
  retry?: { times: number; delayMs: number };
  timeoutMs: number;
  /** What `returns` allows at its top level, if it says. */
  expects?: JsonKind[];
  ok?: Expr;
  result?: Expr;
  /** A path under `vars`. */
  into?: string[];
  onError?: Action[];
  /** The answers and results that the request, `ok` and `result` mention, directly or through values; none sensitive. */
  mentions: Read[];
}

export type Tone = 'info' | 'success' | 'warning' | 'error';

/** A field, by its answer's name. With `row`, the name is relative to the current row of that repeat. */
export interface FieldName {
  name: string;
  row?: string;
}

export type Action = {
  when?: Expr;
  /** As a call's `mentions`, for this action's own `when` and templates. Left out when there are none. */
  mentions?: Read[];
} & (
  | { do: 'call'; call: Call }
  | { do: 'run' | 'first'; actions: Action[] }
  /** `target` is under `vars` or `answers`; an answer's may be a field, a group or a whole repeat. */
  | { do: 'set'; target: Read; to: Expr }
  | { do: 'clear'; target: Read }
  | { do: 'stay'; message: Expr; field?: FieldName }
  | { do: 'go'; screen: string }
  | { do: 'leave'; url: Url }
  | { do: 'notify'; message: Expr; tone: Tone }
  | { do: 'log'; event: Expr; data?: Expr }
  | { do: 'wait'; ms: Expr }
  | { do: 'focus'; field: FieldName }
  | { do: 'submit' | 'restart' | 'print' }
);
