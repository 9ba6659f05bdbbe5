import type { Reply, ScenarioStep } from '../../../schemas/types.ts';
import { asWritten } from '../../explore/plan.ts';
import type { Json } from '../../expression/json.ts';
import type { CompiledJourney, FieldView, Ports } from '../../runtime/index.ts';
import { StepFailure } from '../../scenario/failure.ts';
import { fieldsOf } from '../../scenario/page.ts';
import { defaultReply, outcomeOf, PROOF } from '../../scenario/scripted-server.ts';
import { type Exchange, exchangesIn } from '../exchanges.ts';
import { isTypedInto } from '../history.ts';
import { isPageLoad, type Moment, worldAt } from '../moment.ts';
import { Player, type Setting } from '../play.ts';
import { taintOf } from '../secrets.ts';
import { isDeed, leftAfter, movesIn, purposeOf } from './deeds.ts';
import { exchangeFor, needsNoReply, replyOf, type Stretch, withoutRepeats } from './replies.ts';
import { Script } from './script.ts';
import { StandIns } from './stand-ins.ts';
import { answerFor, choiceFor, fieldOf, stepFor } from './steps.ts';

/**
 * How much of a visit's timing a scenario keeps. `brisk`: replies come at once. `ordered`: a reply that the visitor
 * did not wait for comes late. `exact`: everything takes as long as it did.
 */
export type Pace = 'brisk' | 'ordered' | 'exact';

/** One attempt to write a visit down, which plays each step on the journey as it goes. */
export class Take {
  readonly player: Player;
  /** Whether the replay was ever on another screen or dialog than the visitor. */
  hasStrayed = false;
  private readonly script: Script;
  private readonly standIns: StandIns;
  private readonly moments: readonly Moment[];
  private readonly pace: Pace;
  private readonly deeds: number[];
  private readonly exchanges: Exchange[];
  private readonly used = new Set<Exchange>();
  private readonly served = new Map<string, Reply[]>();
  private readonly delays = new WeakMap<object, number>();
  private stretch: Stretch = { from: 0, to: 0 };

  constructor(journey: CompiledJourney, setting: Setting, moments: readonly Moment[], pace: Pace) {
    this.moments = moments;
    this.pace = pace;
    this.player = new Player(journey, setting, (request, done) => this.serve(journey, request, done));
    this.script = new Script(this.player);
    this.standIns = new StandIns(moments);
    const counts = (moment: Moment): boolean =>
      moment.cause === 'carried' ? pace !== 'brisk' && moment.event.type === 'open' : isDeed(moment);
    this.deeds = moments.flatMap((moment, position) => (counts(moment) ? [position] : []));
    const isCalledOff = ({ outcome, endedAt }: Exchange): boolean => !outcome && endedAt !== undefined;
    this.exchanges = exchangesIn(moments).filter((each) => pace !== 'brisk' || !isCalledOff(each));
  }

  /** Gives the reason if it has to stop short. */
  run(): string | undefined {
    const moves = movesIn(this.moments);
    let fault: string | undefined;
    let from = 0;
    try {
      for (const [index, position] of this.deeds.entries()) {
        const to = this.deeds[index + 1] ?? this.moments.length;
        const moment = this.moments[position];
        if (!moment || this.isOvertaken(position, to)) continue;
        this.catchUp(moment);
        this.stretch = { from, to };
        this.repeat(moment, position, moves.get(moment));
        for (const each of this.moments.slice(position + 1, to)) this.follow(each);
        const [real, replayed] = [this.moments[to - 1]?.after, this.player.moments.at(-1)?.after];
        this.hasStrayed ||= real?.screen !== replayed?.screen || real?.dialogs.at(-1) !== replayed?.dialogs.at(-1);
        from = to;
      }
    } catch (error) {
      if (!(error instanceof StepFailure)) throw error;
      fault = error.message.split('\n')[0];
    }
    this.script.end();
    return fault;
  }

  get steps(): ScenarioStep[] {
    return this.script.steps.map((step) => ('expect' in step ? this.standIns.cleaned(step) : step));
  }

  get replies(): Record<string, Reply[]> {
    return Object.fromEntries(
      Array.from(this.served, ([id, list]) => [id, withoutRepeats(this.standIns.cleaned(list))]),
    );
  }

  /** Whether the next deed makes this one needless: another edit of the field, or an answer in the row just added. */
  private isOvertaken(position: number, to: number): boolean {
    const [moment, next] = [this.moments[position], this.moments[to]];
    if (!moment || !next || !('key' in moment.event) || next.event.type !== 'input') return false;
    const { type, key } = moment.event;
    if (type === 'addRow' && this.pace === 'brisk') {
      const repeat = fieldOf(moment, 'before');
      return (
        repeat?.type === 'repeat' && !!fieldOf(next, 'before')?.name.startsWith(`${repeat.name}.${repeat.rows.length}.`)
      );
    }
    if (moment.event.type !== 'input' || next.event.key !== key) return false;
    const between = this.moments.slice(position + 1, to);
    if (between.length > 0 && fieldOf(moment, 'before')?.sensitive)
      this.standIns.forget(moment.event.value, moment.after.visit.locale);
    return this.pace === 'brisk' || (isTypedInto(moment, key) && !between.some(({ event }) => event.type === 'commit'));
  }

  private repeat(moment: Moment, position: number, move: 'back' | 'forward' | undefined): void {
    const { event, cause, effects } = moment;
    const { script, player } = this;
    if (event.type === 'open') {
      // The journey itself led to one of its own pages, and the replay has followed.
      const wasLed =
        isPageLoad(moment) && leftAfter(this.moments.slice(0, position)) !== null && player.tab.left === null;
      if (move) script.take(move === 'back' ? { back: true } : { forward: true });
      else if (position > 0 && (cause === 'carried' || event.how === 'reload')) script.take({ reload: true });
      else if (!wasLed) script.take({ open: event.url });
    } else if (event.type === 'chatFound') {
      this.meetChat(position);
    } else if (['input', 'choose', 'attach', 'detach'].includes(event.type)) {
      const field = fieldOf(moment, 'before');
      if (field) script.take({ answer: { [field.name]: asWritten(this.answerTo(field, moment)) } });
    } else {
      const step = effects.length + Number(moment.before !== moment.after) > 0 && stepFor(moment, player.tab.view);
      if (step) script.take(step);
    }
  }

  private answerTo(field: FieldView, moment: Moment): Json {
    const { event } = moment;
    const { tab, moments } = this.player;
    if (event.type === 'choose') {
      const now = fieldsOf(tab.view).find(({ name }) => name === field.name);
      const task = Object.values(moments.at(-1)?.after.tasks ?? {}).find(
        ({ kind, key }) => kind === 'search' && key === now?.key,
      );
      // The visitor chose from the list for an earlier part of the text, which the replay never typed.
      if (task?.wait && 'id' in task.wait && now?.type === 'lookup' && now.options.length === 0)
        this.waitFor(task.wait.id);
      return choiceFor(field, event.value, tab.view);
    }
    if (event.type !== 'input') {
      const after = fieldOf(moment, 'after');
      return after?.type === 'file' ? after.files.map(({ name, size }) => ({ name, size })) : [];
    }
    const answer = answerFor(field, event.value);
    const last = moments.at(-1);
    return field.sensitive && field.type !== 'botCheck' && last
      ? this.standIns.choose(field.name, answer, moment, last)
      : answer;
  }

  private meetChat(position: number): void {
    const watch = this.moments.flatMap(({ effects }) => effects).find((effect) => effect.type === 'watchChat');
    const hasChat = this.player.moments.at(-1)?.after.page.hasChat;
    const begun = this.moments.slice(position).find(({ event }) => event.type === 'conversation')?.event;
    if (!watch || hasChat) return;
    this.script.take({ chat: begun?.type === 'conversation' ? { conversation: begun.id } : {} });
    this.script.take({ wait: watch.everyMs + (begun ? watch.readAfterMs : 0) });
  }

  /** Lets the replay's clock run to whatever stands for a timer or a reply that the visitor saw. */
  private follow(moment: Moment): void {
    const { event, before } = moment;
    if (event.type === 'activity' && this.pace === 'exact') {
      this.catchUp(moment);
      this.script.take({ activity: true });
    }
    if (event.type !== 'timer' && event.type !== 'reply') return;
    const purpose = purposeOf(before, event.type === 'timer' ? event.timer : event.request);
    const state = this.player.moments.at(-1)?.after;
    if (purpose === undefined || !state) return;
    if (this.pace === 'exact') return this.catchUp(moment);
    const ids = [...Object.values(state.tasks).map(({ wait }) => wait), ...Object.values(state.alarms)].flatMap(
      (each) => (each && 'id' in each && each.id !== null ? [each.id] : []),
    );
    const id = ids.find((each) => purposeOf(state, each) === purpose);
    if (id !== undefined) this.waitFor(id);
  }

  private waitFor(id: number): void {
    for (const { event, effects } of this.player.moments.toReversed()) {
      for (const effect of effects) {
        if ((effect.type !== 'timer' && effect.type !== 'request') || effect.id !== id) continue;
        const ms =
          effect.type === 'timer' ? effect.ms : Math.min(this.delays.get(effect.request) ?? 0, effect.timeoutMs);
        return this.wait((event.at ?? 0) + ms - this.player.clock.now());
      }
    }
  }

  private catchUp({ event }: Moment): void {
    const [real, replayed] = [this.moments[0]?.event.at, this.player.moments[0]?.event.at];
    if (this.pace === 'exact' && real !== undefined && replayed !== undefined)
      this.wait((event.at ?? real) - real - (this.player.clock.now() - replayed));
  }

  private wait(ms: number): void {
    if (ms > 0 && this.player.tab.left === null) this.script.take({ wait: Math.ceil(ms) });
  }

  private delayOf({ sentAt, endedAt = Infinity, tookMs = 0 }: Exchange): number {
    if (this.pace === 'exact') return Math.ceil(tookMs);
    const isOverlapped = this.pace === 'ordered' && this.deeds.some((at) => at > sentAt && at < endedAt);
    return isOverlapped ? Math.max(Math.ceil(tookMs / 100), 1) * 100 : 0;
  }

  private serve({ program }: CompiledJourney, ...[request, done]: Parameters<Ports['transport']>): () => void {
    const { clock } = this.player;
    if (request.device === 'proofOfWork') return clock.after(0, () => done(PROOF));
    const exchange = exchangeFor(request, this.exchanges, this.used, this.stretch);
    const moment = exchange && this.moments[exchange.sentAt];
    let reply: Reply = defaultReply(program, request.call) ?? { fail: 'network' };
    const isImplied = needsNoReply(program, request.call, exchange);
    if (exchange && moment && !isImplied) {
      const isTainted = taintOf(worldAt(moment.run, moment.after).outline, exchange);
      const wasSent = isTainted(exchange.call?.body) || isTainted(exchange.call?.headers);
      reply = this.standIns.cleaned(replyOf(exchange, this.delayOf(exchange)), wasSent);
    }
    if (exchange) this.used.add(exchange);
    const list = this.served.get(request.call);
    if (list ?? !isImplied) this.served.set(request.call, [...(list ?? []), reply]);
    this.delays.set(request, Number(reply.delayMs ?? 0));
    return clock.after(Number(reply.delayMs ?? 0), () => done(outcomeOf(reply)));
  }
}
