import type { CompiledJourney } from '../../engine/runtime/index.ts';
import type { Act } from '../../engine/scenario/steps.ts';
import type { Scenario } from '../../schemas/types.ts';

/** What a scenario puts around its visitor. */
export type Setting = Pick<
  Scenario,
  'title' | 'config' | 'locale' | 'referrer' | 'outdatedBrowser' | 'now' | 'replies'
>;

/** A story is the way to a state, never the state itself. */
export interface Script {
  /** A place in the book's `settings`. */
  setting: number;
  steps: readonly Act[];
}

/** Shown in place of a journey. */
export interface Message {
  title: string;
  text: string;
}

/** One journey's stories, as the browser gets them. */
export interface Book {
  journey: CompiledJourney;
  /** The address of the journey's own style sheet. */
  theme: string | null;
  /** Whether each story lists the requests that its visit has made. */
  listsRequests?: boolean;
  settings: readonly Setting[];
  stories: Readonly<Record<string, Script | Message>>;
}
