import type { Read } from '../expression/ast.ts';
import { isList, isObject, type Json, member } from '../expression/json.ts';
import { fillRequest } from '../runtime/act/request.ts';
import { createEngine } from '../runtime/engine.ts';
import type { HttpRequest } from '../runtime/events.ts';
import { type Extras, figureOf, holds, valueOf } from '../runtime/model/reading.ts';
import { shellScope } from '../runtime/model/surfaces.ts';
import { parseUrl } from '../runtime/model/urls.ts';
import type { Call, Relay } from '../runtime/program/actions.ts';
import type { CompiledJourney } from '../runtime/program/program.ts';
import type { RelayRequest } from '../runtime/service/wire.ts';
import { BLANK_STATE } from '../runtime/state/state.ts';
import { callsIn } from '../scenario/calls.ts';
import { demand, isLocale } from './read-submission.ts';

export type RelayedCall = Call & { relay: Relay };

/** A call through the server, filled in from the journey's own templates. */
export interface Errand {
  /** `undefined` if its inputs would move it along the path, or its address is not allowed. */
  request: HttpRequest | undefined;
  timeoutMs: number;
  /** As a proof holds them. */
  inputs: Json[];
  /** `undefined` if the call's `ok` does not hold. */
  resultOf: (reply: Json) => Json | undefined;
}

/** By key. */
export function relayedCalls({ program }: CompiledJourney): Map<string, RelayedCall> {
  const calls = callsIn(program).flatMap(({ call }) => (call.relay ? [{ ...call, relay: call.relay }] : []));
  return new Map(calls.map((call) => [call.relay.key, call]));
}

const keyOf = ({ from, path, row, columns }: Read): string => JSON.stringify([from, path, row, columns]);

function extrasOf({ inputs }: Relay, given: readonly Json[]): Extras {
  const reads = new Map<string, Json>();
  const locals: Record<string, Json> = {};
  inputs.forEach(({ read, is }, index) => {
    const value = member(given, index);
    demand(value === null || is === undefined || typeof value === is, `input ${index + 1}`, `a ${is ?? ''} or null`);
    if (read.op === 'read') reads.set(keyOf(read), value);
    if (read.op === 'local') locals[read.name] = value;
  });
  const isOwn = ({ from }: Read): boolean => from === 'config' || from === 'values';
  return { locals, intercept: (read) => (isOwn(read) ? undefined : (reads.get(keyOf(read)) ?? null)) };
}

/** Throws `MalformedBody` unless `body` is a `RelayRequest` for this call. */
export function errandOf(journey: CompiledJourney, call: RelayedCall, body: unknown): Errand {
  const { inputs, locale = null } = (isObject(body) ? body : {}) as Partial<Record<keyof RelayRequest, Json>>;
  const wanted = call.relay.inputs;
  demand(isList(inputs) && inputs.length === wanted.length, '"inputs"', `a list of ${wanted.length}`);
  demand(isLocale(locale), '"locale"', 'a language tag such as "en-US"');
  const world = createEngine(journey).world({ ...BLANK_STATE, visit: { ...BLANK_STATE.visit, locale } });
  const scope = shellScope(world);
  const extras = extrasOf(call.relay, inputs);
  return {
    request: fillRequest(world, call, scope, extras),
    timeoutMs: figureOf(world, call.timeoutMs),
    inputs: inputs.map((value, index) => (wanted[index]?.secret ? null : value)),
    resultOf(reply) {
      const replied = { ...extras, locals: { ...extras.locals, reply } };
      if (!holds(world, call.ok, scope, replied)) return undefined;
      return call.result ? valueOf(world, call.result, scope, replied) : reply;
    },
  };
}

/** The one origin that the call may go to: that of its address with every hole empty. */
export function originOf(journey: CompiledJourney, call: RelayedCall): string | undefined {
  const body = { inputs: call.relay.inputs.map(() => null), locale: journey.program.locale };
  return parseUrl(errandOf(journey, call, body).request?.url ?? '')?.origin;
}
