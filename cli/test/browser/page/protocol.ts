import type {
  BlockView,
  DialogView,
  HttpOutcome,
  HttpRequest,
  NoticeView,
  Problem,
  ScreenView,
  ShellView,
  View,
} from '../../../../engine/runtime/index.ts';

/** Ties a request on the network to the call that made it. */
export const REQUEST_HEADER = 'x-journey-test-request';

/** The runner answers these itself: a device has no network, and a log entry may outlive its page. */
export const skipsNetwork = ({ device, outlivesPage }: HttpRequest): boolean => (device ?? outlivesPage) !== undefined;

/** The chat widget that a scenario has put on the page. */
export type Widget = { conversation: string | null } | null;

/** What a page needs to carry on a scenario. */
export interface Setting {
  now: number;
  widget: Widget;
  outdatedBrowser: boolean | undefined;
  locale: string | undefined;
  referrer: string | undefined;
  /** How many visit ids earlier pages have used. */
  visitIds: number;
}

/** What the page has asked of the world, in order. Nothing comes of it until the runner says so. */
export type Ask =
  | { type: 'request'; id: number; request: HttpRequest }
  | { type: 'timer'; id: number; ms: number }
  | { type: 'cancel'; id: number }
  | { type: 'log'; event: string }
  | { type: 'leave'; url: string };

/** The runtime's view serves to find a control by the name that a scenario gives it, never to judge the page. */
export interface Report {
  asks: Ask[];
  visitIds: number;
  /** What the id of each block's element begins with. */
  idPrefix: string;
  language: ReturnType<View['language']>;
  /** What numbers are read in. */
  locale: string;
  screen: ScreenView;
  shell: ShellView;
  dialogs: readonly DialogView[];
  blocks: BlockView[];
  problems: readonly Problem[];
  notice: NoticeView | null;
  isLoading: boolean;
}

/** What the document itself shows. */
export interface Reading {
  path: string;
  dialog: string | null;
  focus: string | null;
  controls: { label: string; fullLabel?: string; isDisabled?: boolean }[];
  problems: { name: string | null; message: string }[];
  notice: string | null;
  isLoading: boolean;
  texts: string[];
}

/** The test build's hook. Results are JSON text, which crosses to the runner far faster than objects do. */
export interface Probe {
  /** Starts the site, and says whether it had to: after Back or Forward the page may be the same one. */
  start: (setting: Setting) => Promise<boolean>;
  /** A `Report`, once the page has drawn all that has happened. */
  report: () => Promise<string>;
  /** A `Reading`. */
  read: () => string;
  /** The value of an expression. */
  evaluate: (expr: string) => string;
  setTime: (now: number) => void;
  setWidget: (widget: Widget) => void;
  showActivity: () => void;
  /** Ends a request that skips the network. */
  answer: (request: number, outcome: HttpOutcome) => void;
  checkDate: () => void;
  fire: (timer: number) => void;
  /** Settles once a request has ended, and its outcome has been handed on. */
  ended: (request: number) => Promise<void>;
  close: () => void;
}

declare global {
  var journeyProbe: Probe;
}
