import type { HttpOutcome, HttpRequest } from '../runtime/index.ts';
import type { Call } from '../runtime/program/actions.ts';
import type { Task } from '../runtime/state/task.ts';
import { callsIn } from '../scenario/calls.ts';
import { isPageLoad, type Moment } from './moment.ts';

/** One attempt at a call. `sentAt` and `endedAt` are positions among the visit's moments. */
export interface Exchange {
  request: HttpRequest;
  call: Call | undefined;
  /** What was waiting for it. */
  task: Task | undefined;
  timeoutMs: number;
  sentAt: number;
  /** Set once it has been answered or called off. */
  endedAt?: number;
  outcome?: HttpOutcome;
  tookMs?: number;
}

export function taskAwaiting({ tasks }: Moment['after'], id: number): Task | undefined {
  return Object.values(tasks).find(({ wait }) => wait && 'id' in wait && wait.id === id);
}

/** In the order in which they were sent. */
export function exchangesIn(moments: readonly Moment[]): Exchange[] {
  const exchanges: Exchange[] = [];
  const underWay = new Map<number, Exchange>();

  function end(id: number, endedAt: number, outcome?: HttpOutcome): void {
    const exchange = underWay.get(id);
    if (!exchange) return;
    underWay.delete(id);
    const tookMs = (moments[endedAt]?.event.at ?? 0) - (moments[exchange.sentAt]?.event.at ?? 0);
    Object.assign(exchange, { endedAt, tookMs, outcome });
  }

  for (const [position, moment] of moments.entries()) {
    const { event, effects, after, run } = moment;
    if (isPageLoad(moment)) for (const id of [...underWay.keys()]) end(id, position);
    if (event.type === 'reply') end(event.request, position, event.outcome);
    for (const effect of effects) {
      if (effect.type === 'cancel') end(effect.id, position);
      if (effect.type !== 'request') continue;
      const { id, request, timeoutMs } = effect;
      const task = taskAwaiting(after, id);
      const call =
        task?.wait && 'call' in task.wait
          ? task.wait.call
          : callsIn(run.journey.program).find((use) => use.call.id === request.call)?.call;
      const exchange = { request, call, task, timeoutMs, sentAt: position };
      exchanges.push(exchange);
      underWay.set(id, exchange);
    }
  }
  return exchanges;
}

export const isSuccess = (outcome: HttpOutcome | undefined): boolean =>
  outcome !== undefined && 'status' in outcome && outcome.status >= 200 && outcome.status < 300;

const FAILURES = { network: 'no connection', timeout: 'timed out', unreadable: 'unreadable' };

export function outcomeInWords({ outcome, endedAt }: Exchange): string {
  if (!outcome) return endedAt === undefined ? 'waiting' : 'called off';
  return 'status' in outcome ? String(outcome.status) : FAILURES[outcome.failure];
}
