import type { Json, JsonObject } from '../../expression/json.ts';
import type { Tone } from '../program/actions.ts';
import type { Proof } from '../service/wire.ts';
import type { Task } from './task.ts';

export type Table<Row> = Readonly<Record<string, Row>>;

/** What the visitor entered in one field, live or not. */
export interface Entry {
  /** As the `input` event gave it. For a repeat, the ids of its rows. */
  raw: Json;
  /** A lookup's chosen option. */
  chosen?: { value: Json };
  /** The answers that a lookup's call mentioned at the time. */
  basis?: Json;
  /** Set while the visitor is typing and `onChange` has yet to run. */
  editing?: { previous: Json; undo: Entry | null };
}

/** What a step watched at some moment, by watch key, without nulls. */
export type Snapshot = JsonObject;

/** What became of a sensitive answer. One that was sent keeps its entry only while a later step may send it too. */
export type Secret = { sentBy: string } | { lost: true };

export interface Result {
  value: Json;
  /** Set when it came through the journey's own server. */
  proof?: Proof;
  /** Set when a step's `submit` fetched it. */
  owner?: { step: string; watched: Snapshot };
}

export interface CallError extends JsonObject {
  kind: 'network' | 'timeout' | 'status' | 'unreadable' | 'refused' | 'blocked';
  status: number | null;
  message: string;
  body: Json;
}

/** A `stay` on a field. */
export interface Rejection {
  message: string;
  /** The answer that was rejected. Absent when the edit was undone, so that the message blocks nothing. */
  of?: { value: Json };
  owner?: { step: string; watched: Snapshot };
}

export interface Search {
  query: string;
  basis: Json;
  result: Json;
  status: 'searching' | 'done' | 'failed';
}

export type Retry =
  | { kind: 'submit' | 'enter'; step: string }
  | { kind: 'press'; key: string; item?: number }
  | { kind: 'search'; key: string }
  | { kind: 'change'; key: string; entry: Entry };

export interface Notice {
  message: string;
  tone: Tone;
  retry?: Retry;
  /** For one that an `onChange` raised: the `serial` at the time. An edit made since, once it succeeds, outdates it. */
  ofEditAt?: number;
}

export interface VisitInfo {
  /** Empty until the first page is opened. */
  id: string;
  path: string;
  query: Readonly<Record<string, string>>;
  referrer: string;
  locale: string;
  start: string;
}

/** What holds for this page load, whatever the visit. */
export interface PageInfo {
  site: string;
  pageQuery: Readonly<Record<string, string>>;
  hasChat: boolean;
  outdatedBrowser: boolean;
}

/** A timer that belongs to no task. */
export interface Alarm {
  for: 'idle' | 'tick' | 'log' | 'focus' | 'expiry';
  /** A block's key, or an idle timer's position. */
  subject: string;
  /** `null` for an idle timer that has fired, and rests until the next activity. */
  id: number | null;
}

/** A step's rule that stopped a submit. */
export interface RuleFault {
  step: string;
  rule: number;
  /** It shows until the visitor next acts, even if pointing at the gap was all it took to close it. */
  isFresh: boolean;
}

/** The way to a final screen, as it was on arrival. */
export interface Frozen {
  screen: string;
  open: readonly string[];
  reached: readonly string[];
  complete: readonly string[];
  /** By the key of each field that was shown. For a repeat, the ids of its rows. */
  answers: JsonObject;
}

export interface Facts {
  visit: VisitInfo;
  screen: string;
  today: string;
  /** The last id given to a task, request, timer, row or write. */
  serial: number;
  /** Unique to this page load, so that two copies of a tab never make the same idempotency key. Empty before `open`. */
  pageId: string;
  /** The summary to come back to after a Change link. */
  returnTo: string | null;
  /** The main way's screen that the visitor was on last. */
  lastMain: string | null;
  frozen: Frozen | null;
  notice: Notice | null;
  page: PageInfo;
  /** Those that are open, the topmost last. */
  dialogs: readonly string[];
  /** The time that countdowns show. */
  countedAt: number;
  /** When the page began to wait, while that is being logged. */
  busySince: number | null;
}

export interface Rows {
  /** By field key. */
  secrets: Secret;
  /** Only those that differ from their default. */
  vars: Json;
  results: Result;
  failures: { count: number; error: CallError };
  /** By step: what it watched when its latest submit succeeded. */
  submitted: Snapshot;
  visited: true;
  /** By field key: those that were invalid at the last submit, and have not been put right since. */
  flagged: true;
  rejections: Rejection;
  /** By step: the message of a `stay` that names no field. */
  stays: string;
  /** By the key of a `sections`, `details` or `panel`, or a group of `details`: the one that was opened, or `null`. */
  pinned: string | null;
  /** By the key of a `sections`: the one whose `onEnter` last ran. */
  entered: string | null;
  searches: Search;
  tasks: Task;
  alarms: Alarm;
  /** By the id of the call that fetched it. */
  tokens: string;
  /** By surface: the remote text, from the journey's wording to what is shown. */
  texts: JsonObject;
  /** By the key of a bot check that has no proof, for this reason. */
  lapses: 'expired' | 'failed';
  /** By the key of the block that the rule points at, or else by its step. */
  ruleFaults: RuleFault;
  /** By a write's text with sensitive answers blanked. `whole` is its full text, which is never saved. */
  writeKeys: { key: string; whole?: string };
}

export type Tables = { readonly [Name in keyof Rows]: Table<Rows[Name]> };

/** Only facts: whatever is shown, live, valid, complete or open is derived from them. Plain JSON, never mutated. */
export interface State extends Readonly<Facts>, Tables {
  /** By screen, then by field key, so that an edit copies one screen's entries rather than the journey's. */
  readonly entries: Table<Table<Entry>>;
}

export const BLANK_STATE: State = {
  visit: { id: '', path: '/', query: {}, referrer: '', locale: 'en-US', start: '' },
  screen: '',
  today: '',
  serial: 0,
  pageId: '',
  returnTo: null,
  lastMain: null,
  frozen: null,
  notice: null,
  page: { site: '', pageQuery: {}, hasChat: false, outdatedBrowser: false },
  dialogs: [],
  countedAt: 0,
  busySince: null,
  entries: {},
  secrets: {},
  vars: {},
  results: {},
  failures: {},
  submitted: {},
  visited: {},
  flagged: {},
  rejections: {},
  stays: {},
  pinned: {},
  entered: {},
  searches: {},
  tasks: {},
  alarms: {},
  tokens: {},
  texts: {},
  lapses: {},
  ruleFaults: {},
  writeKeys: {},
};

export function rowOf<Row>(table: Table<Row> | undefined, key: string): Row | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
