import redaxios from 'redaxios';
import type { Cancel, HttpOutcome, HttpRequest } from '../../engine/runtime/index.ts';
import { readReply } from '../../engine/runtime/service/read-reply.ts';
import { PROOF_HEADER, SERVICE_PATH } from '../../engine/runtime/service/wire.ts';
import { encryptedBody } from './encrypted-body.ts';
import { findPosition } from './position.ts';
import { proveWork } from './proof-of-work.ts';

/** One attempt at a request. It never throws: whatever goes wrong is an outcome. `server` is the journey's own, ending in a slash. */
export function transport(request: HttpRequest, done: (outcome: HttpOutcome) => void, server = ''): Cancel {
  const controller = new AbortController();
  void attempt(addressed(request, server), controller)
    .catch((): HttpOutcome => ({ failure: 'network' }))
    .then((outcome) => {
      if (!controller.signal.aborted) done(outcome);
    });
  return () => controller.abort();
}

const PASSED_ON = /^(idempotency-key|x-journey-)/i;

function addressed(request: HttpRequest, server: string): HttpRequest {
  if (!request.relay) return request.url.startsWith(SERVICE_PATH) ? { ...request, url: server + request.url } : request;
  const { key, ...given } = request.relay;
  const headers = Object.entries(request.headers).filter(([name]) => PASSED_ON.test(name));
  return {
    ...request,
    method: 'POST',
    url: `${server}${SERVICE_PATH}/calls/${encodeURIComponent(key)}`,
    headers: { ...Object.fromEntries(headers), 'Content-Type': 'application/json' },
    body: JSON.stringify(given),
  };
}

async function attempt(request: HttpRequest, controller: AbortController): Promise<HttpOutcome> {
  if (request.device === 'position') return findPosition();
  if (request.device === 'proofOfWork') return proveWork(request.data, controller);
  const { url, method, headers, encryption, outlivesPage } = request;
  const body = encryption ? await encryptedBody(request, encryption) : request.body;
  // Leaving the page cancels every request, and must not hang up on this kind.
  const lifetime = outlivesPage ? { keepalive: true } : { signal: controller.signal };
  const reply = await redaxios<ReadableStream<Uint8Array> | null>(url, {
    headers,
    // Already encoded: redaxios would send an object as JSON, whatever the content type.
    data: body ?? undefined,
    // It ignores `signal`, and its types know only some methods.
    fetch: (input, init) => fetch(input, { ...init, method, ...lifetime }),
    // Left to read the body itself, it takes one that was cut off for an empty one.
    responseType: 'stream',
  });
  const text = await new Response(reply.data).text().catch(() => null);
  const outcome = readReply(reply.status, reply.headers.get('content-type') ?? '', text);
  const signature = request.relay && reply.headers.get(PROOF_HEADER);
  return signature && 'status' in outcome ? { ...outcome, signature } : outcome;
}
