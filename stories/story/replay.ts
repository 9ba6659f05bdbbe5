import type { CompiledJourney, Ports } from '../../engine/runtime/index.ts';
import { StepFailure } from '../../engine/scenario/failure.ts';
import { ScriptedServer } from '../../engine/scenario/scripted-server.ts';
import { SimulatedClock } from '../../engine/scenario/simulated-clock.ts';
import { act, checkedLocale, startingTime, type Act } from '../../engine/scenario/steps.ts';
import { Tab } from '../../engine/scenario/tab.ts';
import { Visitor } from '../../engine/scenario/visitor.ts';
import type { Setting } from './book.ts';

/** A visit on the real runtime, in a scenario's setting. The command plans stories with it, and the browser shows them. */
export class Replay {
  readonly clock: SimulatedClock;
  readonly tab: Tab;
  /** Once this is set, a call that has no reply is reported here and fails, instead of throwing. */
  onNoReply: ((reason: string) => void) | undefined;
  readonly server: ScriptedServer;
  private readonly visitor: Visitor;

  constructor(journey: CompiledJourney, setting: Setting) {
    const { config, referrer, outdatedBrowser, replies = {} } = setting;
    this.clock = new SimulatedClock(startingTime(setting));
    this.server = new ScriptedServer(replies, this.clock, journey.program);
    this.tab = new Tab(journey, this.clock, this.transport, {
      config,
      referrer,
      outdatedBrowser,
      locale: checkedLocale(setting),
    });
    this.visitor = new Visitor(this.tab);
  }

  play(step: Act): void {
    act(step, this.visitor, this.tab);
  }

  /** Plays each step, then leaves the last field, so that a lookup holds its choice rather than the typing. */
  playAll(steps: readonly Act[]): this {
    for (const step of steps) this.play(step);
    this.visitor.leaveField();
    return this;
  }

  private readonly transport: Ports['transport'] = (request, done) => {
    try {
      return this.server.transport(request, done);
    } catch (error) {
      if (!(error instanceof StepFailure) || !this.onNoReply) throw error;
      this.onNoReply(error.message);
      // Not at once, or a journey that retries in a loop would freeze the page.
      return this.clock.after(1, () => done({ failure: 'network' }));
    }
  };
}
