import type { Reply } from '../../../schemas/types.ts';
import type { Cancel, HttpOutcome, HttpRequest, Program } from '../../runtime/index.ts';
import { defaultReply, outcomeOf, PROOF } from '../../scenario/scripted-server.ts';
import type { SimulatedClock } from '../../scenario/simulated-clock.ts';
import { type Exchange, exchangesIn } from '../exchanges.ts';
import { type Moment, worldAt } from '../moment.ts';
import { taintOf } from '../secrets.ts';
import { exchangeFor, needsNoReply, replyOf, type Stretch, withoutRepeats } from './replies.ts';
import type { StandIns } from './stand-ins.ts';

/**
 * How much of a visit's timing a scenario keeps. `brisk`: replies come at once. `ordered`: a reply that the visitor
 * did not wait for comes late. `exact`: everything takes as long as it did.
 */
export type Pace = 'brisk' | 'ordered' | 'exact';

interface RealVisit {
  moments: readonly Moment[];
  /** The positions at which the visitor did something. */
  deeds: readonly number[];
  pace: Pace;
  standIns: StandIns;
}

/** Answers a replay's requests as the real visit's were answered, and notes what it said. */
export class Echo {
  stretch: Stretch = { from: 0, to: 0 };
  readonly delays = new WeakMap<HttpRequest, number>();
  private readonly used = new Set<Exchange>();
  private readonly served = new Map<string, Reply[]>();
  private readonly exchanges: Exchange[];
  private readonly program: Program;
  private readonly visit: RealVisit;

  constructor(program: Program, visit: RealVisit) {
    this.program = program;
    this.visit = visit;
    const isCalledOff = ({ outcome, endedAt }: Exchange): boolean => !outcome && endedAt !== undefined;
    this.exchanges = exchangesIn(visit.moments).filter((each) => visit.pace !== 'brisk' || !isCalledOff(each));
  }

  /** Cleaned once more, since a reply may hold a secret that the visitor typed only later, such as a texted code. */
  get replies(): Record<string, Reply[]> {
    const { standIns } = this.visit;
    return Object.fromEntries(Array.from(this.served, ([id, list]) => [id, withoutRepeats(standIns.cleaned(list))]));
  }

  serve(clock: SimulatedClock, request: HttpRequest, done: (outcome: HttpOutcome) => void): Cancel {
    if (request.device === 'proofOfWork') return clock.after(0, () => done(PROOF));
    const exchange = exchangeFor(request, this.exchanges, this.used, this.stretch);
    const isImplied = needsNoReply(this.program, request.call, exchange);
    const reply: Reply =
      exchange && !isImplied
        ? this.replyTo(exchange)
        : (defaultReply(this.program, request.call) ?? { fail: 'network' });
    if (exchange) this.used.add(exchange);
    const list = this.served.get(request.call);
    if (list ?? !isImplied) this.served.set(request.call, [...(list ?? []), reply]);
    this.delays.set(request, Number(reply.delayMs ?? 0));
    return clock.after(Number(reply.delayMs ?? 0), () => done(outcomeOf(reply)));
  }

  private replyTo(exchange: Exchange): Reply {
    const { moments, standIns } = this.visit;
    const sent = moments[exchange.sentAt];
    const isTainted = sent ? taintOf(worldAt(sent.run, sent.after).outline, exchange) : () => true;
    const hadSecret = isTainted(exchange.call?.body) || isTainted(exchange.call?.headers);
    return standIns.cleaned(replyOf(exchange, this.delayOf(exchange)), hadSecret);
  }

  private delayOf({ sentAt, endedAt = Infinity, tookMs = 0 }: Exchange): number {
    const { pace, deeds } = this.visit;
    if (pace === 'exact') return Math.ceil(tookMs);
    const isOverlapped = pace === 'ordered' && deeds.some((at) => at > sentAt && at < endedAt);
    return isOverlapped ? Math.max(Math.ceil(tookMs / 100), 1) * 100 : 0;
  }
}
