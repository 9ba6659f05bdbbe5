import type { Page, Route } from 'playwright-core';
import type { Cancel, HttpRequest, Program } from '../../../engine/runtime/index.ts';
import { StepFailure } from '../../../engine/scenario/failure.ts';
import { ScriptedServer } from '../../../engine/scenario/scripted-server.ts';
import { SimulatedClock } from '../../../engine/scenario/simulated-clock.ts';
import { startingTime } from '../../../engine/scenario/steps.ts';
import type { Scenario } from '../../../schemas/types.ts';
import { answer, type Network } from './network.ts';
import { type Ask, skipsNetwork } from './page/protocol.ts';

/** The headless runner's own clock and server, put around a real page, so that everything happens in the same order. */
export class Surroundings {
  readonly clock: SimulatedClock;
  readonly server: ScriptedServer;
  private readonly underWay = new Map<number, Cancel>();
  private readonly unanswered = new Map<number, Route>();
  /** What the timer that has just fallen due has to do in the page. */
  private due: (() => Promise<void>) | undefined;
  private readonly page: Page;
  private readonly network: Network;

  constructor(page: Page, network: Network, scenario: Scenario, program: Program) {
    this.page = page;
    this.network = network;
    this.clock = new SimulatedClock(startingTime(scenario));
    this.server = new ScriptedServer(scenario.replies ?? {}, this.clock, program);
  }

  async take(ask: Exclude<Ask, { type: 'leave' | 'log' }>): Promise<void> {
    const { id } = ask;
    if (ask.type === 'request') {
      if (skipsNetwork(ask.request)) this.serve(id, ask.request);
      else await this.receive(id, ask.request);
      return;
    }
    if (ask.type === 'timer') {
      const fire = (): Promise<void> => this.page.evaluate((timer) => journeyProbe.fire(timer), id);
      this.underWay.set(
        id,
        this.clock.after(ask.ms, () => (this.due = fire)),
      );
      return;
    }
    this.underWay.get(id)?.();
    this.underWay.delete(id);
    await this.unanswered.get(id)?.abort();
    this.unanswered.delete(id);
  }

  /** Moves the clock. `catchUp` must take what the page asks for after each timer and reply. */
  async advance(ms: number, catchUp: () => Promise<void>): Promise<void> {
    let told = this.clock.now();
    const tellTime = async (): Promise<void> => {
      if (told === this.clock.now()) return;
      told = this.clock.now();
      await this.page.evaluate((now) => journeyProbe.setTime(now), told);
    };
    for (const fire of this.clock.fallingDue(ms)) {
      fire();
      await tellTime();
      await this.due?.();
      await catchUp();
    }
    await tellTime();
  }

  /** A page takes its timers and requests with it. */
  forgetPage(): void {
    for (const cancel of this.underWay.values()) cancel();
    this.underWay.clear();
    this.unanswered.clear();
  }

  private serve(id: number, request: HttpRequest): void {
    const cancel = this.server.transport(request, (outcome) => {
      const hand = ([each, text]: readonly [number, string]): Promise<void> => {
        journeyProbe.answer(each, JSON.parse(text) as typeof outcome);
        return journeyProbe.ended(each);
      };
      this.due = () => this.page.evaluate(hand, [id, JSON.stringify(outcome)] as const);
    });
    this.underWay.set(id, cancel);
  }

  private async receive(id: number, request: HttpRequest): Promise<void> {
    const ended = this.page.evaluate((each) => journeyProbe.ended(each), id);
    const route = await Promise.race([this.network.held(id), ended]);
    if (!route) {
      const rules = 'Check its address and its headers, and that it is not a GET with a body.';
      throw new StepFailure(`The browser refused to send the call "${request.call}", to ${request.url}. ${rules}`);
    }
    // A form's text has no types to compare, so the data stands for the body, provided that it was sent unchanged.
    const body = route.request().postData();
    const sent = (body ?? '') === (request.body ?? '') ? request : { ...request, data: body };
    this.unanswered.set(id, route);
    const cancel = this.server.transport(sent, (outcome) => {
      this.due = async () => {
        this.unanswered.delete(id);
        await answer(route, outcome);
        await ended;
      };
    });
    this.underWay.set(id, cancel);
  }
}
