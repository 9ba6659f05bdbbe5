import type { Json, JsonObject } from '../../expression/json.ts';

/** Where the journey's own server answers, from the site's address. Open pages of earlier releases use these too. */
export const SERVICE_PATH = 'api/_journey';

/** The reply header that holds the `Proof` of a call that was sent through the server, as percent-encoded JSON. */
export const PROOF_HEADER = 'journey-proof';

/** The server's word that a call gave a result. */
export interface Proof extends JsonObject {
  /** The `key` of the call's relay. */
  call: string;
  /** What the call read, in the order of its relay's `inputs`. A sensitive answer is `null`. */
  inputs: Json[];
  /** Milliseconds since 1970. */
  at: number;
  signature: string;
}

export interface Claim {
  value: Json;
  proof?: Proof;
}

/** The body of `POST submissions`. Only `answers` and `sensitive` are stored; the rest lets the server check them. */
export interface Submission {
  version: number;
  /** The step whose `submit` stores. */
  step: string;
  answers: JsonObject;
  /** Those that the action names, by full name, as in `cards.0.number`. */
  sensitive?: JsonObject;
  visit: {
    id: string;
    locale: string;
    today: string;
    start: string;
    path: string;
    query: JsonObject;
    referrer: string;
  };
  /** The variables, results and visited steps that decide what is asked. */
  vars?: JsonObject;
  results?: Record<string, Claim>;
  visited?: string[];
  /** By a lookup's full name: the search that offered its answer. */
  searches?: Record<string, Claim>;
}

/** The body of a 422 reply to a submission. */
export interface Refusal {
  code: 'INVALID_SUBMISSION';
  message: string;
  /** The server's version of the journey. */
  version: number;
  /** `field` is a full name. `step` is where it is asked, or the step that has to be done again. */
  errors: { field?: string; step?: string; message: string }[];
}

/** The body of `POST visits`, which mails a link to `to`. `visit` is a saved visit. */
export interface VisitToSave {
  to: string;
  visit: JsonObject;
}

/** A mailed link is the site's address, this, and a token. A fragment reaches no server's log. */
export const RESUME_FRAGMENT = '#resume=';
