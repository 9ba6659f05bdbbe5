import type { View, VisitorEvent } from '../runtime/index.ts';

/** One thing that a visitor does. A runner carries it out, and lets whatever takes no time happen, before the next. */
export type Gesture =
  | Exclude<VisitorEvent, { type: 'reveal' | 'crash' }>
  /** A link in a text, or one that opens a new tab. */
  | { type: 'follow'; url: string; newTab?: true }
  /** The chat widget turns up on the page. */
  | { type: 'chat'; conversation: string | null }
  | { type: 'open'; url: string }
  | { type: 'reload' }
  /** The browser's Back (-1) and Forward (1). */
  | { type: 'move'; by: -1 | 1 }
  | { type: 'wait'; ms: number };

/** Each gesture is decided on only once the one before it has been carried out. */
export type Gestures<Result = void> = Generator<Gesture, Result, void>;

/** What a visitor has before them at this moment. */
export interface Sight {
  readonly view: View;
  /** The outside URL that the visitor has left for. */
  readonly left: string | null;
}
