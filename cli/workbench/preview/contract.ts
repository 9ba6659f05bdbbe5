import type { Engine } from '../../../engine/runtime/engine.ts';
import type { Effect, Event } from '../../../engine/runtime/events.ts';
import type {
  Cancel,
  CompiledJourney,
  HttpOutcome,
  HttpRequest,
  JsonObject,
  Ports,
  Visit,
} from '../../../engine/runtime/index.ts';
import type { State } from '../../../engine/runtime/state/state.ts';
import type { SendFile } from '../../../renderer/blocks/file/uploads.ts';

/** One version of the journey, under one set of settings. */
export interface Run {
  buildId: string;
  journey: CompiledJourney;
  /** What is laid over the journey's own `config`. */
  config: JsonObject;
}

/** One event, and what the engine made of it. Nothing in it is masked. */
export interface Moment {
  run: Run;
  event: Event;
  before: State;
  after: State;
  effects: Effect[];
  /** `carried` is the arrival by which a visit goes on after a save or new settings. `replayed` was played elsewhere. */
  cause: 'live' | 'carried' | 'replayed';
}

/** The preview's visit as it is now. There is a new one of these after every event. */
export interface PreviewVisit extends Run, Pick<Visit, 'view' | 'send' | 'open'> {
  /** The live engine. It is quick with `state`; give any other state to an engine of your own. */
  engine: Engine;
  state: State;
  /** Since the last `restart`, oldest first. They outlast saves. */
  moments: readonly Moment[];
}

/** Stands between the visit and the network. `real` goes to the journey's backend. */
export type Transport = (
  request: HttpRequest,
  done: (outcome: HttpOutcome) => void,
  real: Ports['transport'],
) => Cancel;

/** The same for a file that is uploaded. */
export type Courier = (...upload: [...Parameters<SendFile>, real: SendFile]) => Cancel;

/** How the preview begins again. With none of these, a new visitor opens the first screen. */
export interface Beginning {
  /** For a new visitor: a path within the journey, with its query. */
  url?: string;
  referrer?: string;
  /** With `moments`, a translation to switch to after them. */
  locale?: string;
  /** The visit goes on exactly from the last of these, with no new arrival. What it was waiting for is asked again. */
  moments?: readonly Moment[];
  /** As for `setConfig`. */
  config?: JsonObject;
  /** Milliseconds since 1970. The preview's clock runs on from there. */
  now?: number;
}

/** What was last clicked in the preview. */
export interface Picked {
  /** The screen or dialog. */
  step: string;
  /** The block's key in the view, and its id in the program. Absent for a click on the screen itself. */
  key?: string;
  blockId?: string;
}
