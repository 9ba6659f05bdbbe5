import type { Expr, Read } from '../../expression/ast.ts';

/** Written text, and holes that are percent-encoded unless `raw`: a `config` value that begins the URL, or all of it. */
export type Url = (string | { value: Expr; raw?: true })[];

export type JsonKind = 'null' | 'boolean' | 'number' | 'string' | 'array' | 'object';

/** A number as written, or a template over `config`. */
export type Figure = number | Expr;

/** What the visitor's browser answers instead of a server. */
export type Device = 'position' | 'proofOfWork';

/** What `store` sends beside the answers. */
export interface StoreService {
  kind: 'store';
  /** Ids of the sensitive fields to keep. */
  sensitive: string[];
  /** What decides the questions on the way, and the server cannot work out: its values, and these calls' results. */
  told: Read[];
  calls: Pick<Call, 'id' | 'row'>[];
}

/** A read or a local name, whose value the browser gives the server. */
export interface RelayInput {
  read: Expr;
  /** What it is when it is not `null`, if that is known. */
  is?: 'string' | 'number' | 'boolean';
  /** It is left out of the result's proof. */
  secret?: true;
  /** The result stands only while a submission gives it the same value. */
  bound?: true;
}

/** How a call is sent through the journey's own server, which fills in the request itself. */
export interface Relay {
  /** It differs for each version of the request. */
  key: string;
  inputs: RelayInput[];
  /** With neither `header` nor `query`, it is a bearer token. */
  secret?: { name: string; header?: string; query?: string };
}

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
  /** `key` gives a public JWK, and `paths` lead to the body's values that read a sensitive answer. */
  encryption?: { key: Expr; paths: string[][] };
  /** Such a call is a read with no retries, an empty `url` and the method `GET`. */
  device?: Device;
  /** Set for the actions that are calls to the journey's own server. */
  service?: StoreService | { kind: 'mailLink' };
  relay?: Relay;
  /** The read whose result is sent as a bearer token. It has no `token` of its own, and reads no local names. */
  token?: Call;
  /** Present for a read, absent for a write. `when` reads `reply`, and marks more replies as worth another attempt. */
  retry?: { times: Figure; delayMs: Figure; when?: Expr };
  /** For a read: it is asked again, at most `times` more, while this holds of its `reply`. */
  poll?: { while: Expr; times: Figure; everyMs: Figure };
  timeoutMs: Figure;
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

/** A dialog by its id, or a `details` or `panel` outside any row by its block's id. */
export type Openable = { dialog: string } | { block: string };

export type Action = {
  when?: Expr;
  /** As a call's `mentions`, for this action's own `when` and templates. Left out when there are none. */
  mentions?: Read[];
} &
  /** The list does not wait for one in the `background`, and goes on quietly after an `optional` one fails. */
  (
    | { do: 'call'; call: Call; background?: true; optional?: true }
    /** Its actions read `value` as a local name. */
    | { do: 'run'; actions: Action[]; value?: Expr; background?: true }
    | { do: 'first'; actions: Action[] }
    /** `target` is under `vars` or `answers`; an answer's may be a field, a group or a whole repeat. */
    | { do: 'set'; target: Read; to: Expr }
    | { do: 'clear'; target: Read }
    | { do: 'stay'; message: Expr; field?: FieldName }
    | { do: 'go'; screen: string }
    | { do: 'leave'; url: Url }
    | { do: 'notify'; message: Expr; tone: Tone }
    | { do: 'log'; event: Expr; data?: Expr; awaited?: true }
    | { do: 'wait'; ms: Expr }
    | { do: 'focus'; field: FieldName }
    | { do: 'open' | 'close'; target: Openable }
    | { do: 'submit' | 'restart' | 'print' | 'chat' }
  );
