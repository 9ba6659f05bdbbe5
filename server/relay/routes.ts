import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { JOURNEY_CHANGED, PROOF_HEADER } from '../../engine/runtime/service/wire.ts';
import { errandOf, originOf, type RelayedCall, relayedCalls } from '../../engine/submission/relayed-call.ts';
import { refusingMalformed } from '../checking/malformed.ts';
import { createSignatures } from '../checking/signatures.ts';
import { RequestError } from '../request-error.ts';
import type { Service } from '../service.ts';
import { forward } from './forward.ts';
import { readSecrets, withoutSecret, withSecret } from './secrets.ts';

const FAILURES = {
  network: { status: 502, code: 'API_UNREACHABLE', message: 'The API could not be reached, or it redirected.' },
  timeout: { status: 504, code: 'API_TIMEOUT', message: 'The API took too long to answer.' },
  unreadable: { status: 502, code: 'API_UNREADABLE', message: "The API's reply could not be read." },
};

function requireOrigin(journey: CompiledJourney, call: RelayedCall): string {
  const origin = originOf(journey, call);
  if (origin !== undefined) return origin;
  throw new Error(
    `Call "${call.name}" goes through the server, so its address must be a whole one that begins with https:// or http://. Check the journey's config.`,
  );
}

/** Makes the calls that have `viaServer`. The browser gives only the values of their holes. */
export const relay: Service = async (app, tools) => {
  const { journey } = tools;
  const secrets = readSecrets(tools);
  const { sign } = await createSignatures(tools);
  const calls = new Map(
    Array.from(relayedCalls(journey), ([key, call]) => [key, { call, origin: requireOrigin(journey, call) }]),
  );

  app.post<{ Params: { key: string } }>('/calls/:key', async (request, reply) => {
    const known = calls.get(request.params.key);
    if (!known) throw new RequestError(409, JOURNEY_CHANGED, 'This version of the journey makes no such call.');
    const { call, origin } = known;
    const errand = refusingMalformed(() => errandOf(journey, call, request.body));
    if (!errand.request || !URL.canParse(errand.request.url) || new URL(errand.request.url).origin !== origin) {
      throw new RequestError(400, 'ADDRESS_NOT_ALLOWED', "These inputs would change where the call's request goes.");
    }
    const key = secrets.get(call.relay.secret?.name ?? '') ?? '';
    const { url, headers } = withSecret(errand.request, call.relay.secret, key);
    const once = request.headers['idempotency-key'];
    if (typeof once === 'string' && !headers.has('idempotency-key')) headers.set('idempotency-key', once);

    const outcome = await forward(url, { method: call.method, headers, body: errand.request.body }, errand.timeoutMs);
    if ('failure' in outcome) {
      const { status, ...failure } = FAILURES[outcome.failure];
      request.log.warn({ call: call.id, code: failure.code }, 'A call through the server failed');
      return reply.code(status).send(failure);
    }
    const body = outcome.body === undefined ? undefined : withoutSecret(outcome.body, key);
    const result = outcome.status < 300 ? errand.resultOf(body ?? null) : undefined;
    if (result !== undefined) void reply.header(PROOF_HEADER, sign(call.relay.key, errand.inputs, result));
    void reply.code(outcome.status);
    return body === undefined ? reply.send() : reply.type('application/json').send(JSON.stringify(body));
  });
};
