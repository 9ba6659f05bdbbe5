import type { Json, JsonObject } from '../../expression/json.ts';
import type { Action, Call } from '../program/actions.ts';
import type { Entry, Snapshot } from './state.ts';

export interface Calling {
  call: Call;
  /** Where its result goes: the call's id, with the row's if it has one. */
  slot: string;
  /** Counted from 0. */
  attempt: number;
  /** How often `poll` has had it asked again. */
  polls?: number;
  isOptional?: true;
  /** Set once its token has been renewed for it. */
  isRenewed?: true;
  /** The token that it was sent with, and its address without the query. */
  bearer?: string;
  address?: string;
  /** The request's text, once it has been sent; for a write, with sensitive answers blanked. */
  text?: string;
  /** For a call through the server: what it was sent, with sensitive answers blanked. */
  inputs?: Json[];
  /** For a submit: what its step watched when the request was sent. */
  watched?: Snapshot;
}

export type Wait =
  /** An `onChange` behind earlier ones, or a submit behind all of them and behind `onEnter`'s calls. */
  | { for: 'turn' }
  /** A list whose `submit` action is running. */
  | { for: 'submit' }
  | { for: 'timer' | 'log'; id: number }
  | ({ for: 'token' } & Calling)
  /** A write behind another. */
  | ({ for: 'writes'; since: number } & Calling)
  | ({ for: 'reply' | 'retry'; id: number } & Calling)
  /** A read that was cancelled by the very same read, and shares its reply. */
  | ({ for: 'twin' } & Calling);

/** What a running submit knows about the things that its step watches. */
export interface Progress {
  atStart: Snapshot;
  /** Each as it was when first read, or at the start if it has not been read. */
  asRead: Snapshot;
  readKeys: readonly string[];
  /** Set when the submit used two versions of one answer, so that it stands for neither. */
  isTorn: boolean;
}

/** The engine's own errands, of whose failure the error bar says nothing. */
const QUIET_KINDS = ['token', 'text', 'proof', 'chat'] as const;

type QuietKind = (typeof QUIET_KINDS)[number];

/** A list of actions in progress. */
export interface Task {
  id: number;
  /** An `event` follows an idle timer, or the opening or closing of something. */
  kind: 'submit' | 'change' | 'enter' | 'press' | 'event' | 'background' | QuietKind | 'search';
  /** Its surface. */
  screen: string;
  /** The screen that the visitor was on when it began; `null` if it belongs to every screen. */
  page: string | null;
  step: string;
  /** The field, button or section that runs it; `null` for a screen. */
  key: string | null;
  /** For the press of an option's button or a stepper's step: its position. */
  item?: number;
  locals: JsonObject;
  /** Those still to run. */
  actions: readonly Action[];
  wait: Wait | null;
  /** Set once a call has failed, while `onError` runs. */
  hasFailed?: true;
  progress?: Progress;
  /** For a submit that `onEnter` began: Back must not lead to a screen that moves on by itself. */
  replacesHistory?: true;
  /** For a change: the entry that it made, and the one to go back to. */
  edit?: { entry: Entry; undo: Entry | null };
  /** For a search: the visitor has left the field, and its `onChange` waits to see what is found. */
  holdsCommit?: true;
}

export const isQuiet = ({ kind }: Task): boolean => QUIET_KINDS.some((quiet) => quiet === kind);

/** Whether the visitor is being kept waiting for a reply. */
export function isLoading(task: Task): boolean {
  return callingOf(task) !== undefined && task.kind !== 'search' && task.kind !== 'background' && !isQuiet(task);
}

export function callingOf(task: Task): Calling | undefined {
  return task.wait && 'call' in task.wait ? task.wait : undefined;
}
