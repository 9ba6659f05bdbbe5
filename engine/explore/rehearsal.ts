import type { Reply } from '../../schemas/types.ts';
import { draw } from '../coverage/onlooker.ts';
import type { Engine } from '../runtime/engine.ts';
import type { Effect, Event } from '../runtime/events.ts';
import type { CompiledJourney, Program, View } from '../runtime/index.ts';
import { currentScreen } from '../runtime/model/way.ts';
import type { Probe, World } from '../runtime/model/world.ts';
import { callingOf, type Task } from '../runtime/state/task.ts';
import { wordingIn } from '../runtime/wording.ts';
import { ownPage, SITE } from '../scenario/addresses.ts';
import { Conduct } from '../scenario/conduct.ts';
import { hasLeft, StepFailure } from '../scenario/failure.ts';
import type { Gesture, Sight } from '../scenario/gestures.ts';
import { outcomeOf, PROOF } from '../scenario/scripted-server.ts';
import { type Act, gesturesOf } from '../scenario/steps.ts';
import { exceptionOf, Mishap } from './mishap.ts';
import { type Moment, startOf } from './moment.ts';
import { Stages } from './stages.ts';

/** More than one step of any journey means to make. */
const MAX_REQUESTS = 200;
const MAX_LOADS = 20;
/** Enough for a poll or a read to use up its attempts. */
const MAX_WAITS = 150;

/** A list in the background may wait for ever, so only its calls are waited for. */
const isHoldingUp = (task: Task): boolean =>
  task.kind === 'background' ? callingOf(task) !== undefined : task.kind !== 'enter';

/** Plays a scenario's steps on the real engine, as a tab would, but can be put back to any earlier moment. */
export class Rehearsal implements Sight {
  at: Moment;
  /** Gives the reply to a call that is being made. */
  serve: (call: string) => Reply = () => ({});
  private readonly stages: Stages;
  private readonly program: Program;
  private requestsBefore = 0;
  private loads = 0;

  constructor(journey: CompiledJourney, at: Moment, probe?: Probe) {
    this.at = at;
    this.program = journey.program;
    this.stages = new Stages(journey, () => this.at.state, probe);
  }

  get view(): View {
    return this.stages.with(this.at.setting.config).view;
  }

  private get engine(): Engine {
    return this.stages.with(this.at.setting.config).engine;
  }

  get left(): string | null {
    return this.at.left;
  }

  get screen(): string {
    return this.at.state.screen;
  }

  get world(): World {
    return this.engine.world(this.at.state);
  }

  /** The timers that something is waiting for, unlike an idle timer, a countdown's tick or a bot check's expiry. */
  get awaited(): Moment['timers'] {
    const { timers, state } = this.at;
    const ids = Object.values(state.tasks).map(({ wait }) => (wait && 'id' in wait ? wait.id : null));
    return timers.filter(({ id, event }) => event.type === 'reply' || ids.includes(id));
  }

  /** Waits, in one step, for whatever the last step set off. A timer that `onEnter` set is left running. */
  waitWhileBusy(): void {
    const { steps, elapsed } = this.at;
    const { screen } = this;
    for (let waits = 0; waits < MAX_WAITS; waits++) {
      const [timer] = this.awaited;
      const isBusy = this.view.isLoading() || Object.values(this.at.state.tasks).some(isHoldingUp);
      if (!timer || !isBusy) return;
      this.take({ wait: timer.ms });
      this.change({ steps: [...steps, { step: { wait: this.at.elapsed - elapsed }, screen }] });
    }
  }

  /** Throws a `StepFailure` for a step that cannot be taken here, and a `Mishap` for one that goes wrong. */
  take(step: Act): void {
    const conduct = this.at.conduct?.copy() ?? new Conduct(this);
    this.change({ conduct, steps: [...this.at.steps, { step, screen: this.screen }] });
    this.requestsBefore = this.at.requests.length;
    this.loads = 0;
    try {
      for (const gesture of gesturesOf(step, conduct)) this.make(gesture);
      if (this.left === null) draw(this.view);
    } catch (error) {
      if (error instanceof StepFailure || error instanceof Mishap) throw error;
      throw exceptionOf(error);
    }
  }

  private change(changes: Partial<Moment>): void {
    this.at = { ...this.at, ...changes };
  }

  private make(gesture: Gesture): void {
    if (this.left !== null) throw hasLeft(this.left);
    if (gesture.type === 'move') throw new StepFailure('A rehearsal keeps no history.');
    if (gesture.type === 'chat') throw new StepFailure('A rehearsal has no chat widget.');
    if (gesture.type === 'follow' && gesture.newTab) return;
    if (gesture.type === 'follow') this.leave(gesture.url);
    else if (gesture.type === 'open') this.load(gesture.url);
    else if (gesture.type === 'reload') this.load(currentScreen(this.world).screen.path, 'reload');
    else if (gesture.type !== 'wait') this.apply(gesture);
    this.advance(gesture.type === 'wait' ? gesture.ms : 0);
  }

  private leave(url: string): void {
    const page = ownPage(this.program, url);
    if (page === undefined) this.change({ left: url, timers: [] });
    else if (++this.loads > MAX_LOADS) throw new Mishap('runaway', wordingIn().runaway);
    else this.load(page);
  }

  private load(url: string, how: 'load' | 'reload' = 'load'): void {
    const { state } = this.at;
    const { config, time, ...setting } = this.at.setting;
    const saved = state.pageId === '' ? null : this.engine.save(state);
    this.change({ state: { ...this.engine.restore(saved), today: setting.today }, timers: [] });
    this.apply({ type: 'open', url, how, ...setting, site: SITE, visitId: this.newId() });
  }

  private newId(): string {
    return `visit-${this.at.steps.length}`;
  }

  private advance(ms: number): void {
    const after = (passed: number, timers = this.at.timers): Moment['timers'] =>
      timers.map((timer) => ({ ...timer, ms: timer.ms - passed }));
    let rest = ms;
    for (let [due] = this.at.timers; due && due.ms <= rest; [due] = this.at.timers) {
      rest -= due.ms;
      this.change({ timers: after(due.ms, this.at.timers.slice(1)), elapsed: this.at.elapsed + due.ms });
      this.apply(due.event);
    }
    if (rest > 0) this.change({ timers: after(rest), elapsed: this.at.elapsed + rest });
  }

  private apply(event: Event): void {
    const at = Date.parse(startOf(this.at.setting)) + this.at.elapsed;
    const { state, effects } = this.engine.transition(this.at.state, { ...event, at });
    this.change({ state });
    for (const effect of effects) this.perform(effect);
    // A browser shows the page while it waits for a reply.
    if (effects.some(({ type }) => type === 'request')) draw(this.view);
    const blocked = Object.entries(state.failures).find(([, { error }]) => error.kind === 'blocked')?.[0];
    const wording = wordingIn(this.view.language());
    if (blocked !== undefined) throw new Mishap('blocked', wordingIn().failures.blocked, blocked);
    if (state.notice?.message === wording.failures.blocked) throw new Mishap('blocked', state.notice.message);
    if (state.notice?.message === wording.runaway) throw new Mishap('runaway', state.notice.message);
    const leaving = effects.findLast((effect) => effect.type === 'leave');
    if (leaving && !leaving.url.startsWith('#')) this.leave(leaving.url);
    else if (effects.some(({ type }) => type === 'restart')) this.apply({ type: 'restart', visitId: this.newId() });
  }

  private perform(effect: Effect): void {
    const schedule = (id: number, ms: number, event: Event): void =>
      this.change({ timers: [...this.at.timers, { id, ms, event }].sort((a, b) => a.ms - b.ms) });
    if (effect.type === 'cancel') this.change({ timers: this.at.timers.filter(({ id }) => id !== effect.id) });
    if (effect.type === 'timer') schedule(effect.id, effect.ms, { type: 'timer', timer: effect.id });
    if (effect.type !== 'request') return;
    const { id, timeoutMs, request } = effect;
    if (request.device === 'proofOfWork') return schedule(id, 0, { type: 'reply', request: id, outcome: PROOF });
    const { call } = request;
    const reply = this.serve(call);
    this.change({ requests: [...this.at.requests, { call, screen: this.screen, reply }] });
    if (this.at.requests.length - this.requestsBefore > MAX_REQUESTS)
      throw new Mishap('loop', 'The calls never end.', call);
    const delay = Number(reply.delayMs ?? 0);
    const outcome = delay > timeoutMs ? { failure: 'timeout' as const } : outcomeOf(reply);
    schedule(id, Math.min(delay, timeoutMs), { type: 'reply', request: id, outcome });
  }
}
