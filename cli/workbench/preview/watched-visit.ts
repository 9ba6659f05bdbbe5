import { createEngine, type Engine, type Transition } from '../../../engine/runtime/engine.ts';
import type { Event } from '../../../engine/runtime/events.ts';
import { type Ports, startVisit, type Visit } from '../../../engine/runtime/index.ts';
import { BLANK_STATE, type State } from '../../../engine/runtime/state/state.ts';
import { withDialogsOf } from './carry.ts';
import type { Moment, Run } from './contract.ts';
import type { Stage } from './stage.ts';

/** How one page load of the preview begins. */
export interface Entrance {
  /** By default, a blank one. */
  state?: State;
  /** The state that `state` was carried over from. */
  carriedFrom?: State;
  /** Stands in for the arrival, which is then no event at all. */
  resumed?: Transition;
}

interface Setting {
  run: Run;
  entrance: Entrance;
  stage: Stage;
  referrer: string;
  /** How far the preview's clock is ahead of the real one, in milliseconds. */
  ahead: number;
  onMoment: (moment: Moment) => void;
  onStart: (visit: Visit, engine: Engine) => void;
  onLeave: (url: string) => void;
  onReload: () => void;
}

function shifted(clock: Ports['clock'], ahead: number): Ports['clock'] {
  if (ahead === 0) return clock;
  const now = (): number => clock.now() + ahead;
  return { ...clock, now, today: () => new Date(now()).toISOString().slice(0, 10) };
}

/** Stands in for `startVisit`: the real one, with each event noted, and with ports that the workbench can reach. */
export function watchedVisit({ run, entrance, stage, ...setting }: Setting): typeof startVisit {
  const engine = createEngine(run.journey, run.config);
  let hasArrived = false;

  function transition(before: State, event: Event): Transition {
    const isArrival = !hasArrived && event.type === 'open';
    hasArrived ||= isArrival;
    if (isArrival && entrance.resumed) return entrance.resumed;
    const { state, effects } = engine.transition(before, event);
    const old = isArrival ? entrance.carriedFrom : undefined;
    const after = old ? withDialogsOf(old, state, run.journey) : state;
    setting.onMoment({ run, event, before, after, effects, cause: old ? 'carried' : 'live' });
    return { state: after, effects };
  }

  return (journey, real, options) => {
    const ports: Ports = {
      ...real,
      storage: undefined,
      clock: shifted(real.clock, setting.ahead),
      transport: (request, done) => (stage.transport() ?? real.transport)(request, done, real.transport),
      perform(effect) {
        if (effect.type === 'leave') setting.onLeave(effect.url);
        else if (effect.type === 'reload') setting.onReload();
        else real.perform(effect);
      },
    };
    const visit = startVisit(journey, ports, {
      ...options,
      referrer: setting.referrer,
      languages: [],
      createEngine: () => ({ ...engine, transition, restore: () => entrance.state ?? BLANK_STATE }),
    });
    setting.onStart(visit, engine);
    return visit;
  };
}
