import type { Expr } from '../expression/ast.ts';
import { isForbiddenName, isObject, type Json, type JsonObject, member } from '../expression/json.ts';
import { handle } from './act/handle.ts';
import { keepWatch } from './act/alarms.ts';
import { settle } from './act/settle.ts';
import type { Effect, Event } from './events.ts';
import { switchLanguage } from './language/switch.ts';
import { Places } from './model/places.ts';
import { valueOf } from './model/reading.ts';
import { hostsIn } from './model/urls.ts';
import { currentScreen } from './model/way.ts';
import { languageOf } from './model/wording.ts';
import type { Probe, Setting, World } from './model/world.ts';
import { type Outline, outlineOf } from './program/outline.ts';
import type { CompiledJourney, Program } from './program/program.ts';
import { restoreState } from './saving/restore.ts';
import { saveState } from './saving/save.ts';
import { BLANK_STATE, type State } from './state/state.ts';
import { Store } from './state/store.ts';
import type { View } from './view/types.ts';
import { viewOf } from './view/view.ts';

export interface Transition {
  state: State;
  effects: Effect[];
}

/**
 * A journey as pure functions of its state. Given the state that it last returned, an engine recomputes only what
 * changed; given any other, it starts from scratch, to the same effect.
 */
export interface Engine {
  /** The state to give the first `open` event: a saved visit's, or a blank one if that is missing or unreadable. */
  restore: (saved: string | null) => State;
  transition: (state: State, event: Event) => Transition;
  save: (state: State) => string;
  view: (state: () => State) => View;
  evaluate: (state: State, expr: Expr) => Json;
  /** All that follows from a state, for tools that need more than the view. They must only read it. */
  world: (state: State) => World;
  /** How many derived values have been worked out since the engine last started from scratch. */
  work: () => number;
}

function overlay(base: JsonObject, changes: JsonObject): JsonObject {
  const merged = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    const inner = member(base, key);
    if (!isForbiddenName(key)) merged[key] = isObject(inner) && isObject(value) ? overlay(inner, value) : value;
  }
  return merged;
}

const outlines = new WeakMap<Program, Outline>();

/** `overrides` are laid over the journey's `config`. */
export function createEngine(journey: CompiledJourney, overrides: JsonObject = {}, probe?: Probe): Engine {
  const { program } = journey;
  const outline = outlines.get(program) ?? outlineOf(program);
  outlines.set(program, outline);
  const config = overlay(program.config, overrides);
  const setting: Setting = { ...journey, outline, config, hosts: [...program.hosts, ...hostsIn(config)], probe };
  const places = new Places(outline);
  let cached: World | undefined;

  function worldOf(state: State): World {
    if (cached?.store.state !== state) {
      cached = { ...setting, places, store: new Store(state), cells: new Map(), effects: [], now: 0 };
    }
    return cached;
  }

  return {
    restore: (saved) => (saved === null ? undefined : restoreState(setting, saved)) ?? BLANK_STATE,
    transition(state, event) {
      if (state.pageId === '' && event.type !== 'open' && event.type !== 'language') return { state, effects: [] };
      const world = worldOf(state);
      if (event.type === 'language') {
        // Only wording changes, so there is nothing to settle. It may come before `open`, for a restored visit.
        switchLanguage(world, event.locale);
        return { state: world.store.state, effects: [] };
      }
      world.effects = [];
      world.now = event.at ?? (Date.parse('today' in event ? event.today : state.today) || 0);
      handle(world, event);
      settle(world);
      keepWatch(world);
      return { state: world.store.state, effects: withOneFocus(world.effects) };
    },
    save: (state) => saveState(setting, state),
    view: (state) => ({ ...viewOf(() => worldOf(state())), language: () => languageOf(worldOf(state())) }),
    evaluate(state, expr) {
      const world = worldOf(state);
      return valueOf(world, expr, world.places.screenScope(currentScreen(world)));
    },
    world: worldOf,
    work: () => cached?.store.graph.computations ?? 0,
  };
}

/** The last focus wins, except that an error which sent the visitor to another screen outranks that screen's heading. */
function withOneFocus(effects: Effect[]): Effect[] {
  const focuses = effects.filter((effect) => effect.type === 'focus');
  const winner = focuses.findLast(({ target }) => target !== 'heading') ?? focuses[0];
  const isOnOldScreen = typeof winner?.target === 'object' && focuses.at(-1)?.target === 'heading';
  const kept = isOnOldScreen ? focuses.at(-1) : winner;
  return kept ? [...effects.filter(({ type }) => type !== 'focus'), kept] : effects;
}
