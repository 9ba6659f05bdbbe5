import type { JourneyTypes, LogEntry, Overrides } from '../journey.ts';

export interface VisitOptions<Types extends JourneyTypes = JourneyTypes> {
  /** A path within the journey, with its query. By default `/`, or the screen that a `saved` visit was on. */
  path?: string;
  /** Laid over the journey's `config`, key by key. */
  config?: Overrides<Types['config']>;
  /** The journey's own by default. */
  locale?: string;
  /** The address of a `journey serve`. Calls with relative URLs, `store` and mailed links go there. */
  server?: string;
  /** What `save` gave, to carry on from. */
  saved?: string;
  onLog?: (entry: LogEntry) => void;
}

export interface Field {
  /** What `answer` takes, with row numbers: `people.0.name`. */
  name: string;
  type: string;
  label: string;
  optional: boolean;
  options?: { value: unknown; label: string }[];
}

export interface Screen<Types extends JourneyTypes = JourneyTypes> {
  id: Types['screen'];
  title: string;
  final: boolean;
  /** The id of the topmost open dialog. While there is one, `fields` and `texts` are its own. */
  dialog: string | null;
  fields: Field[];
  /** What a visitor would read, in order. */
  texts: string[];
}

export interface Problem {
  /** The field's name; `null` for the screen as a whole, or for a call that failed. */
  field: string | null;
  message: string;
}

/**
 * One visitor's way through a journey. Each act waits its turn, and settles once the calls that it set off have ended.
 * It rejects only if a visitor could not have done it, as with a field that is not shown. A wrong answer is in `errors`.
 */
export interface Visit<Types extends JourneyTypes = JourneyTypes> {
  readonly screen: Screen<Types>;
  readonly errors: Problem[];
  /** The live answers, without the sensitive ones. */
  readonly answers: Types['answers'];
  /** Each call's last successful result. */
  readonly results: Types['results'];
  /** The URL that the journey has sent the visitor away to, which ends the visit. */
  readonly leftFor: string | null;
  /** Answers fields by name, in order, as a scenario's `answer` does. */
  answer: (answers: Record<string, unknown>) => Promise<void>;
  /** Submits the topmost dialog, or else the first incomplete section, or else the screen. */
  submit: () => Promise<void>;
  /** Presses a button or a link by its label, as a scenario's `press` does. */
  press: (label: string) => Promise<void>;
  /** The visit as text, without its sensitive answers. */
  save: () => string;
  /** Cancels its calls and timers. */
  close: () => void;
}
