import type { Reply } from '../../schemas/types.ts';
import type { Expr } from '../expression/ast.ts';
import { type Json, member } from '../expression/json.ts';
import { currentScreen } from '../runtime/model/way.ts';
import type { Call } from '../runtime/program/actions.ts';
import { figureIn } from './figures.ts';
import { type Ground, unwatched } from './ground.ts';
import { all, compare, type Formula, not, NULL, TRUE } from './logic/formula.ts';
import { Situation } from './logic/situation.ts';
import { asWritten, INPUT } from './plan.ts';
import type { Rehearsal } from './rehearsal.ts';

const WORTH_RETRYING = [408, 429];

/** What scenarios mostly reply, or else a sample of the call's schema, changed as little as it takes to be accepted, to end a poll and to give a token. */
function usualReply(ground: Ground, rehearsal: Rehearsal, call: Call): Json {
  if (!ground.usualReplies.has(call.id)) {
    const world = unwatched(rehearsal.world);
    const situation = new Situation(ground, {
      world,
      plan: {},
      called: [],
      leeway: { screens: new Set(), actions: [] },
    });
    const reply = situation.reply(call);
    const scope = world.places.screenScope(currentScreen(world));
    const holds = (condition: Expr | undefined): Formula => situation.formulaOf(condition, scope, { reply });
    const goesOn = [call.poll?.while ?? [], call.retry?.when ?? []].flat().map(holds);
    const isToken = world.program.tokens?.some(({ id }) => id === call.id);
    const isGiven = isToken ? compare(situation.result(call, scope), '!=', NULL) : TRUE;
    const [best] = situation.plansFor(all(holds(call.ok), isGiven, ...goesOn.map(not)), 1);
    const plan = best ?? situation.plansFor(holds(call.ok), 1)[0];
    ground.usualReplies.set(call.id, plan?.[INPUT.reply(call.id)] ?? situation.now(reply));
  }
  return ground.usualReplies.get(call.id) ?? null;
}

/** `undefined` for a refusal, which only the reply's body can bring about. */
function failingReply(error: Json, timeoutMs: number): Reply | undefined {
  const [kind, status, body] = [member(error, 'kind'), member(error, 'status'), member(error, 'body')];
  const isStatus = typeof status === 'number' && status >= 400;
  if (!isStatus && kind === 'network') return { fail: 'network' };
  if (!isStatus && kind === 'timeout') return { delayMs: timeoutMs + 1 };
  if (!isStatus && kind === 'refused') return undefined;
  return { status: isStatus ? status : 500, ...(body !== null && { body: asWritten(body) }) };
}

export const isFailing = ({ fail, status, delayMs }: Reply): boolean =>
  (fail ?? delayMs) !== undefined || Number(status) >= 400;

/** The reply that a plan gives to a call. One failure takes as many replies as the engine makes attempts. */
export function replyTo(
  id: string,
  ground: Ground,
  rehearsal: Rehearsal,
  planned: (key: string) => Json | undefined,
): Reply {
  const call = ground.survey.calls.get(id);
  if (!call) return {};
  const failure = planned(INPUT.failure(id)) ?? null;
  const isAffected = (screen: string): boolean => (member(failure, 'on') ?? screen) === screen;
  const reply =
    failure !== null &&
    isAffected(rehearsal.screen) &&
    failingReply(member(failure, 'error'), figureIn(rehearsal.world, call.timeoutMs));
  if (reply) {
    const status = Number(reply.status ?? 500);
    const attempts =
      call.retry && (status >= 500 || WORTH_RETRYING.includes(status))
        ? figureIn(rehearsal.world, call.retry.times) + 1
        : 1;
    const made = rehearsal.at.requests.filter((request) => request.call === id && isAffected(request.screen)).length;
    if (made < Number(member(failure, 'times')) * attempts) return reply;
  }
  const [usual, body] = [usualReply(ground, rehearsal, call), planned(INPUT.reply(id))];
  return {
    body: asWritten(
      body === undefined
        ? (ground.precedents.lastReply(planned(INPUT.server), call, unwatched(rehearsal.world)) ?? usual)
        : body,
    ),
  };
}
