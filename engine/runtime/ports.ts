import type { Json, JsonObject } from '../expression/json.ts';
import type { Expr } from '../expression/ast.ts';
import type { createEngine } from './engine.ts';
import type { Arrival, HttpOutcome, HttpRequest, PageEffect, VisitorEvent } from './events.ts';
import type { View } from './view/types.ts';

export type Cancel = () => void;

/** What a chat widget puts on the page for the journey to use. */
export interface ChatWidget {
  open: () => void;
  conversationId: () => string | null;
}

/** Everything outside the engine. Callbacks may be called at once or later, and never after their `Cancel`. */
export interface Ports {
  /** One attempt. The engine adds time-outs and retries. */
  transport: (request: HttpRequest, done: (outcome: HttpOutcome) => void) => Cancel;
  clock: {
    /** `YYYY-MM-DD`, where the visitor is. */
    today: () => string;
    /** Milliseconds since 1970. */
    now: () => number;
    after: (ms: number, done: () => void) => Cancel;
  };
  /** Holds one visit. Either method may throw, and `read` may give anything: the visit goes on regardless. */
  storage?: { read: () => string | null; write: (saved: string) => void };
  /** The widget of that name, once it has turned up. It and its methods may throw. */
  chat?: (global: string) => ChatWidget | null;
  /** An unguessable id. */
  newId: () => string;
  perform: (effect: PageEffect) => void;
}

export interface VisitOptions extends Pick<Arrival, 'how' | 'site' | 'outdatedBrowser' | 'brokenLink'> {
  /** A path within the journey, with its query. */
  url: string;
  referrer?: string;
  /** For a new visit. By default, the first of `languages` that the journey is translated into, or else its own. */
  locale?: string;
  /** Those that the visitor reads, best first. */
  languages?: readonly string[];
  /** Laid over the journey's `config`, key by key. */
  config?: JsonObject;
  /** For tools that watch the engine at work. */
  createEngine?: typeof createEngine;
}

/** A running visit. */
export interface Visit {
  view: View;
  send: (event: VisitorEvent) => void;
  /** The address changed under the page, as with Back and Forward. */
  open: (url: string) => void;
  /** Takes note of a new day, which otherwise happens at the next event. */
  checkDate: () => void;
  /** The listener is called after every change. */
  subscribe: (listener: () => void) => Cancel;
  /** The listener is called when `read`, which may read only `view` and `evaluate`, comes to give something else. */
  watch: (read: () => unknown, listener: () => void) => Cancel;
  /** Reads an expression as the current screen would. */
  evaluate: (expr: Expr) => Json;
  /** Writes to storage now. Otherwise that happens before each request and move, and soon after each edit. */
  save: () => void;
  /** Saves, and cancels every request and timer. */
  close: () => void;
}
