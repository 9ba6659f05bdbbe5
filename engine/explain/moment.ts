import { createEngine, type Engine } from '../runtime/engine.ts';
import type { Effect, Event } from '../runtime/events.ts';
import type { CompiledJourney, JsonObject, View } from '../runtime/index.ts';
import type { World } from '../runtime/model/world.ts';
import type { State } from '../runtime/state/state.ts';

/** One version of a journey, and what is laid over its `config`. */
export interface Version {
  journey: CompiledJourney;
  config: JsonObject;
}

/** One event of a visit, and what the engine made of it. Nothing in it is masked. */
export interface Moment {
  run: Version;
  event: Event;
  before: State;
  after: State;
  effects: Effect[];
  /** `carried` is the arrival by which a visit goes on in another version. The visitor did nothing. */
  cause: 'live' | 'carried' | 'replayed';
}

const engines = new WeakMap<CompiledJourney, WeakMap<JsonObject, Engine>>();

function engineOf({ journey, config }: Version): Engine {
  const byConfig = engines.get(journey) ?? new WeakMap<JsonObject, Engine>();
  const engine = byConfig.get(config) ?? createEngine(journey, config);
  engines.set(journey, byConfig.set(config, engine));
  return engine;
}

/** From an engine apart from the visit's own, whose cache another state would empty. */
export const worldAt = (run: Version, state: State): World => engineOf(run).world(state);

export const viewAt = (run: Version, state: State): View => engineOf(run).view(() => state);

export const isPageLoad = ({ event, before }: Moment): boolean => event.type === 'open' && before.pageId === '';
