import type { Read } from '../../expression/ast.ts';
import type { Json, JsonObject } from '../../expression/json.ts';

/** Where the journey's own server answers, from the site's address. Open pages of earlier releases use these too. */
export const SERVICE_PATH = 'api/_journey';

/** The reply header that holds the signature of a result that came through the server. */
export const PROOF_HEADER = 'journey-proof';

/** The server's word that a call gave a result. */
export interface Proof extends JsonObject {
  /** The `key` of the call's relay. */
  call: string;
  /** What the call read, in the order of its relay's `inputs`. A sensitive answer is `null`. */
  inputs: Json[];
  signature: string;
}

/** The body of `POST calls/KEY`. */
export interface RelayRequest {
  inputs: Json[];
  locale: string;
}

/** What the browser says that a call gave. */
export interface Claim {
  value: Json;
  proof?: Proof;
  /** Present if its latest attempt failed. */
  failure?: { count: number; kind: string; status: number | null };
}

/** The body of `POST submissions`. Only `answers` and `sensitive` are stored; the rest lets the server check them. */
export interface Submission {
  version: number;
  /** The step whose `submit` stores. */
  step: string;
  answers: JsonObject;
  /** Those that the action names, by full name, as in `cards.0.number`. */
  sensitive?: JsonObject;
  visit: { id: string; locale: string; today: string; start: string };
  /** By `toldKey`: the variables and the like that decide what is asked. */
  told?: JsonObject;
  /** By call id, followed by `@` and a position for each row around it. */
  results?: Record<string, Claim>;
  /** By a lookup's full name: the search that offered its answer. */
  searches?: Record<string, Claim>;
}

/** The body of a 422 reply to a submission. */
export interface Refusal {
  code: 'INVALID_SUBMISSION';
  message: string;
  /** The server's version of the journey. */
  version: number;
  errors: RefusalError[];
}

export interface RefusalError {
  message: string;
  /** A full name. */
  field?: string;
  /** Where it is to be put right. */
  step?: string;
  /** The id of a call whose result is missing or out of date, so that the step has to run again. */
  call?: string;
}

export const toldKey = ({ from, path, columns }: Read): string =>
  [from, ...path].join('.') + (columns ? JSON.stringify(columns) : '');

/** The body of `POST visits`, which mails a link to `to`. `visit` is a saved visit. */
export interface VisitToSave {
  to: string;
  visit: JsonObject;
}

/** A mailed link is the site's address, this, and a token. A fragment reaches no server's log. */
export const RESUME_FRAGMENT = '#resume=';

/** The `code` of the reply to a call that this version of the journey does not make. */
export const JOURNEY_CHANGED = 'JOURNEY_CHANGED';
