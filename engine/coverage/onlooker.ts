import { createEngine } from '../runtime/engine.ts';
import type { Event } from '../runtime/events.ts';
import type { View } from '../runtime/index.ts';
import { BLANK_STATE } from '../runtime/state/state.ts';
import { blocksOf, pageKeys } from '../scenario/page.ts';
import type { Onlooker } from '../scenario/run-scenario.ts';
import type { Reach } from './reach.ts';

/** The visitor sees the page before every other kind of event. */
const UNPROMPTED: readonly Event['type'][] = ['reply', 'timer', 'newDay', 'restart'];

/** Asks for all that the renderer would. The runtime works out nothing until it is asked for. */
export function draw(view: View): void {
  for (const keys of [pageKeys(view), ...view.dialogs().map(({ blocks }) => blocks)]) blocksOf(view, 'in sight', keys);
  view.problems();
}

/**
 * Notes what scenarios reach. Each event is also given to a second engine, which is only ever drawn, so that whatever
 * the runner and its expectations look at neither counts nor hides anything in a cache.
 */
export function onlookerFor(reach: Reach): Onlooker {
  let drawPage: (() => void) | undefined;
  return {
    afterStep: () => drawPage?.(),
    createEngine(journey, config) {
      const engine = createEngine(journey, config);
      const watched = createEngine(journey, config, {
        decided: (condition, outcome) => reach.note(condition, outcome),
        arrived: (screen) => reach.screens.add(screen),
      });
      let state = BLANK_STATE;
      let hasLeft = false;
      drawPage = () => {
        if (state.pageId !== '' && !hasLeft) draw(watched.view(() => state));
      };
      return {
        ...engine,
        restore: (saved) => (state = engine.restore(saved)),
        transition(before, event) {
          if (!UNPROMPTED.includes(event.type)) drawPage?.();
          const result = watched.transition(state, event);
          state = result.state;
          for (const effect of result.effects) {
            if (effect.type === 'request') reach.calls.add(effect.request.call);
            hasLeft ||= effect.type === 'leave';
          }
          return engine.transition(before, event);
        },
      };
    },
  };
}
