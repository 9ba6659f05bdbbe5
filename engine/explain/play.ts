import type { Scenario } from '../../schemas/types.ts';
import { createEngine } from '../runtime/engine.ts';
import type { CompiledJourney, Ports } from '../runtime/index.ts';
import { StepFailure } from '../scenario/failure.ts';
import { ScriptedServer } from '../scenario/scripted-server.ts';
import { SimulatedClock } from '../scenario/simulated-clock.ts';
import { act, type Act, checkedLocale, startingTime } from '../scenario/steps.ts';
import { Tab } from '../scenario/tab.ts';
import { Visitor } from '../scenario/visitor.ts';
import type { Moment, Version } from './moment.ts';

export type Setting = Omit<Scenario, 'title' | 'steps'>;

/** Plays steps in a simulated tab, as `journey test` does, and keeps every moment. */
export class Player {
  readonly moments: Moment[] = [];
  readonly clock: SimulatedClock;
  readonly tab: Tab;
  readonly visitor: Visitor;

  /** Without `transport`, the setting's replies are served. */
  constructor(journey: CompiledJourney, setting: Setting, transport?: Ports['transport']) {
    const { config = {}, referrer, outdatedBrowser, replies = {} } = setting;
    const run: Version = { journey, config };
    this.clock = new SimulatedClock(startingTime(setting));
    const serve = transport ?? new ScriptedServer(replies, this.clock, journey.program).transport;
    this.tab = new Tab(journey, this.clock, serve, {
      config,
      referrer,
      outdatedBrowser,
      locale: checkedLocale(setting),
      createEngine: (...made) => {
        const engine = createEngine(...made);
        return {
          ...engine,
          transition: (before, event) => {
            const { state: after, effects } = engine.transition(before, event);
            this.moments.push({ run, event, before, after, effects, cause: 'replayed' });
            return { state: after, effects };
          },
        };
      },
    });
    this.visitor = new Visitor(this.tab);
  }

  play(step: Act): void {
    act(step, this.visitor, this.tab);
  }
}

export interface Played {
  moments: Moment[];
  /** The scenario's clock at the end. */
  now: number;
  /** Why it stopped early, if it did. */
  fault?: string;
}

/**
 * Plays a scenario whose holes are filled, without checking its expectations, until its steps run out or one cannot be
 * taken. With `screen`, it is cut at the first arrival there, even if the screen moves on by itself.
 */
export function playScenario(journey: CompiledJourney, scenario: Scenario, screen?: string): Played {
  const player = new Player(journey, scenario);
  const { moments, tab, clock } = player;
  const isThere = ({ after }: Moment): boolean => after.screen === screen || after.dialogs.at(-1) === screen;
  const isWanted = (moment: Moment): boolean => screen !== undefined && isThere(moment);
  let fault: string | undefined;
  try {
    for (const step of scenario.steps) {
      if (moments.some(isWanted)) break;
      if (!('expect' in step)) player.play(step);
    }
    if (moments.length === 0) tab.open('/');
  } catch (error) {
    if (!(error instanceof StepFailure)) throw error;
    fault = error.message;
  }
  const end = moments.findLastIndex(isWanted);
  const kept = end < 0 ? moments : moments.slice(0, end + 1);
  return { moments: kept, now: kept === moments ? clock.now() : (kept.at(-1)?.event.at ?? 0), ...(fault && { fault }) };
}
