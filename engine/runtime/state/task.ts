import type { JsonObject } from '../../expression/json.ts';
import type { Action, Call } from '../program/actions.ts';
import type { Entry, Snapshot } from './state.ts';

export interface Calling {
  call: Call;
  /** Where its result goes: the call's id, with the row's if it has one. */
  slot: string;
  /** Counted from 0. */
  attempt: number;
  /** The request's text, once it has been sent; for a write, with sensitive answers blanked. */
  text?: string;
  /** For a submit: what its step watched when the request was sent. */
  watched?: Snapshot;
}

export type Wait =
  /** An `onChange` behind earlier ones, or a submit behind all of them and behind `onEnter`'s calls. */
  | { for: 'turn' }
  /** A list whose `submit` action is running. */
  | { for: 'submit' }
  | { for: 'timer'; id: number }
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

/** A list of actions in progress. */
export interface Task {
  id: number;
  kind: 'submit' | 'change' | 'enter' | 'press' | 'search';
  screen: string;
  step: string;
  /** The field, button or section that runs it; `null` for a screen. */
  key: string | null;
  locals: JsonObject;
  /** Those still to run. */
  actions: readonly Action[];
  wait: Wait | null;
  /** Set once a call has failed, while `onError` runs. */
  hasFailed?: true;
  progress?: Progress;
  /** For a change: the entry that it made, and the one to go back to. */
  edit?: { entry: Entry; undo: Entry | null };
  /** For a search: the visitor has left the field, and its `onChange` waits to see what is found. */
  holdsCommit?: true;
}

export function callingOf(task: Task): Calling | undefined {
  return task.wait && 'call' in task.wait ? task.wait : undefined;
}
