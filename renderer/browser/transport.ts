import redaxios from 'redaxios';
import type { Cancel, HttpOutcome, HttpRequest } from '../../engine/runtime/index.ts';
import { encryptedBody } from './encrypted-body.ts';
import { findPosition } from './position.ts';
import { proveWork } from './proof-of-work.ts';
import { readReply } from './read-reply.ts';

/** One attempt at a request. It never throws: whatever goes wrong is an outcome. */
export function transport(request: HttpRequest, done: (outcome: HttpOutcome) => void): Cancel {
  const controller = new AbortController();
  void attempt(request, controller)
    .catch((): HttpOutcome => ({ failure: 'network' }))
    .then((outcome) => {
      if (!controller.signal.aborted) done(outcome);
    });
  return () => controller.abort();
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
  return readReply(reply.status, reply.headers.get('content-type') ?? '', text);
}
