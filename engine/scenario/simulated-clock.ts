import type { Cancel } from '../runtime/index.ts';
import { neverAtRest } from './failure.ts';

/** More than any one step means to fire, besides the ticks of a countdown or a poll while time passes. */
const MAX_TIMERS = 20_000;
const FASTEST_TICK_MS = 100;

interface Timer {
  dueAt: number;
  done: () => void;
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)\s?(?:Z|[+-]\d\d(?::?\d\d)?)?)?$/;

/** The time on the visitor's own wall clock, in milliseconds; `undefined` unless the text is ISO 8601. */
export function wallTime(iso: string): number | undefined {
  const [, date, time = '00:00'] = ISO_TIME.exec(iso) ?? [];
  const parsed = Date.parse(`${date ?? ''}T${time}Z`);
  return Number.isNaN(parsed) || new Date(parsed).toISOString().slice(0, 10) !== date ? undefined : parsed;
}

/** A clock that moves only when told to. */
export class SimulatedClock {
  private time: number;
  private readonly timers = new Set<Timer>();

  constructor(now: number) {
    this.time = now;
  }

  readonly now = (): number => this.time;

  readonly today = (): string => new Date(this.time).toISOString().slice(0, 10);

  readonly after = (ms: number, done: () => void): Cancel => {
    const timer = { dueAt: this.time + ms, done };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };

  /** Fires the timers that fall due, in order, including those that they set. */
  advance(ms: number): void {
    for (const fire of this.fallingDue(ms)) fire();
  }

  /** As `advance`, for a caller that must wait between one timer and the next. */
  *fallingDue(ms: number): Generator<() => void, void, void> {
    const start = this.time;
    const end = start + ms;
    let fired = 0;
    for (let timer = this.firstDueBy(end); timer; timer = this.firstDueBy(end)) {
      if (++fired > MAX_TIMERS + (this.time - start) / FASTEST_TICK_MS) throw neverAtRest();
      this.timers.delete(timer);
      this.time = timer.dueAt;
      yield timer.done;
    }
    this.time = end;
  }

  private firstDueBy(end: number): Timer | undefined {
    return [...this.timers].filter(({ dueAt }) => dueAt <= end).sort((a, b) => a.dueAt - b.dueAt)[0];
  }
}
