import type { Reply } from '../../../schemas/types.ts';
import { asWritten } from '../../explore/plan.ts';
import { isSame } from '../../expression/json.ts';
import type { HttpRequest, Program } from '../../runtime/index.ts';
import { callsIn } from '../../scenario/calls.ts';
import { defaultReply } from '../../scenario/scripted-server.ts';
import { type Exchange, isSuccess } from '../exchanges.ts';

/** The stretch of the real visit that the replay is going through, as positions among its moments. */
export interface Stretch {
  from: number;
  to: number;
}

/** The real exchange that a request of the replay stands for. The replay types less, and may run ahead. */
export function exchangeFor(
  request: HttpRequest,
  all: readonly Exchange[],
  used: ReadonlySet<Exchange>,
  { from, to }: Stretch,
): Exchange | undefined {
  const ofCall = all.filter((each) => each.request.call === request.call);
  const isAlike = (each: Exchange): boolean =>
    each.request.url === request.url && isSame(each.request.data, request.data);
  const isSearch = ({ task }: Exchange): boolean => task?.kind === 'search';
  const ahead = ofCall.filter((each) => !used.has(each) && each.sentAt >= from);
  const near = ahead.filter(({ sentAt }) => sentAt < to);
  const behind = ofCall.filter(({ sentAt }) => sentAt < to);
  return (
    near.find(isAlike) ??
    near.findLast(isSearch) ??
    near[0] ??
    ahead.find(isAlike) ??
    ahead.find((each) => !isSearch(each)) ??
    behind.findLast(isAlike) ??
    behind.at(-1) ??
    ofCall[0]
  );
}

/** `delayMs` is how long an answered call should take. */
export function replyOf({ outcome, timeoutMs }: Exchange, delayMs: number): Reply {
  if (!outcome) return { delayMs: timeoutMs + 1000, description: 'No reply had come.' };
  const delay = delayMs > 0 && { delayMs };
  if ('status' in outcome) {
    const { status, body } = outcome;
    return { ...(status !== 200 && { status }), ...(body !== undefined && { body: asWritten(body) }), ...delay };
  }
  if (outcome.failure === 'timeout') return { delayMs: timeoutMs + 1000, description: 'It timed out.' };
  return outcome.failure === 'network' ? { fail: 'network', ...delay } : { body: '<html>', ...delay };
}

/** Whether a scenario is better off with the runner's own reply: to a log entry, or to a bot check's challenge. */
export function needsNoReply(program: Program, id: string, exchange: Exchange | undefined): boolean {
  if (id === program.logging?.call.id) return true;
  if (!defaultReply(program, id)) return false;
  const isChallenge = callsIn(program).some((use) => use.isChallenge && use.call.id === id);
  return !exchange || (isChallenge && isSuccess(exchange.outcome));
}

/** The last reply of a list repeats by itself. */
export function withoutRepeats(replies: readonly Reply[]): Reply[] {
  return replies.slice(0, replies.findLastIndex((reply) => !isSame(reply, replies.at(-1))) + 2);
}
