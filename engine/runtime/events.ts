import type { Json, JsonObject } from '../expression/json.ts';
import type { UploadEvent } from './fields/upload-events.ts';
import type { Device } from './program/actions.ts';

/** How a page was reached. `url` is a path within the journey, with its query. */
export interface Arrival {
  url: string;
  referrer: string;
  locale: string;
  /** `YYYY-MM-DD` */
  today: string;
  /** An unguessable id, used if this arrival begins a new visit. */
  visitId: string;
  /** `history` is Back or Forward. A `load`, by link or address bar, is the default. */
  how?: 'load' | 'reload' | 'history';
  /** The journey's own address, ending in a slash. */
  site?: string;
  outdatedBrowser?: boolean;
  /** The visitor came by a link to a saved visit, which did not open. */
  brokenLink?: 'expired' | 'unreachable';
}

/** What a visitor does. A `key` is a block's, from the view. */
export type VisitorEvent =
  /**
   * An edit. The value is the text as typed (text, email, phone, number, lookup), `{ day, month, year }` as typed or
   * `YYYY-MM-DD` (date), a boolean (checkbox), an option's value or `null` (radio, select, cards), a list of them
   * (checkboxes), a list of `{ value, quantity }` (quantities), or `true` to start a bot check.
   */
  | { type: 'input'; key: string; value: Json }
  /** The visitor left a field that is typed into. Its `onChange` runs now, not at every key. */
  | { type: 'commit'; key: string }
  /** The visitor opened a lookup's list without typing. */
  | { type: 'browse'; key: string }
  /** The visitor picked a lookup's option. */
  | { type: 'choose'; key: string; value: Json }
  | { type: 'addRow'; key: string }
  | { type: 'removeRow'; key: string; row: string }
  /** A button or a link; with `item`, the button of the option or stepper's step at that position in the view. */
  | { type: 'press'; key: string; item?: number }
  /** The header of a `details` or a `panel`. */
  | { type: 'disclose'; key: string; open: boolean }
  /** The visitor dismissed the topmost dialog. */
  | { type: 'close' }
  /** A sign of life other than these events, such as scrolling. */
  | { type: 'activity' }
  /** The page itself went wrong. */
  | { type: 'crash'; message: string; stack: string }
  /** A section's header. */
  | { type: 'toggle'; key: string }
  /** Asks for the focus on a field or section of this screen, expanding its section if need be. */
  | { type: 'reveal'; key: string }
  /** Without `step`, the topmost dialog, or else the screen. */
  | { type: 'submit'; step?: string }
  /** The Back link. */
  | { type: 'go'; screen: string }
  /** A summary's Change link. */
  | { type: 'change'; key: string }
  /** The visitor chose another of the journey's languages. */
  | { type: 'language'; locale: string }
  | UploadEvent
  /** The error bar's buttons. */
  | { type: 'retry' | 'dismiss' };

export interface HttpRequest {
  /** The call's id, and its name without a part's prefix. */
  call: string;
  name: string;
  method: string;
  /** Complete, query included. */
  url: string;
  headers: Record<string, string>;
  /** The encoded body; `null` for a request without one. */
  body: string | null;
  /** The body before it was encoded. */
  data: Json;
  /**
   * To be answered by the browser. `position` gives `{ latitude, longitude }`; `proofOfWork` solves the challenge in
   * `data`, and gives `{ proof, expiresInMs }`. A refusal has the status 403.
   */
  device?: Device;
  /** With this, `body` is `null`: it is for the transport to encrypt these values of `data`, and encode the result. */
  encryption?: { key: JsonObject; paths: string[][]; encoding: 'json' | 'form' };
  /** For the transport to send to the journey's own server instead, which makes this request. */
  relay?: { key: string; inputs: Json[]; locale: string };
  /** A log entry, which should be delivered even if the page is left. */
  outlivesPage?: true;
}

export type HttpOutcome =
  /** `body` is parsed JSON, or the text of a plain-text reply, and is absent when the reply is empty. */
  | { status: number; body?: Json; signature?: string }
  /** `unreadable` is a 2xx reply that was HTML, cut off or broken JSON. */
  | { failure: 'network' | 'timeout' | 'unreadable' };

/** `at` is when it happened, in milliseconds since 1970. */
export type Event = { at?: number } & (
  | VisitorEvent
  /** A page load, or the browser's Back or Forward. */
  | ({ type: 'open' } & Arrival)
  /** Follows the `restart` effect. */
  | { type: 'restart'; visitId: string; replace?: true }
  | { type: 'reply'; request: number; outcome: HttpOutcome }
  | { type: 'timer'; timer: number }
  | { type: 'newDay'; today: string }
  | { type: 'chatFound' }
  | { type: 'conversation'; id: string }
);

/** Effects on the page, which its host performs after drawing the new view. */
export type PageEffect =
  | { type: 'navigate'; path: string; replace: boolean }
  | { type: 'leave'; url: string }
  /** `heading` follows each change of screen, `problems` a failed submit, `notice` a failed call. */
  | { type: 'focus'; target: 'heading' | 'problems' | 'notice' | { key: string } }
  | { type: 'print' }
  /** The server has another version of the journey, which the saved visit will carry on in. */
  | { type: 'reload' }
  | { type: 'log'; event: string; data: Json };

export type Effect =
  | PageEffect
  | { type: 'request'; id: number; request: HttpRequest; timeoutMs: number }
  | { type: 'timer'; id: number; ms: number }
  /** Of a request or a timer. */
  | { type: 'cancel'; id: number }
  /** Asks for a new visit's id. */
  | { type: 'restart'; replace?: true }
  | { type: 'watchChat'; global: string; everyMs: number; readAfterMs: number }
  | { type: 'openChat'; global: string };
