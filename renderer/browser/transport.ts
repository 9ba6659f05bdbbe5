import redaxios from 'redaxios';
import type { Cancel, HttpOutcome, HttpRequest } from '../../engine/runtime/index.ts';
import { readReply } from './read-reply.ts';

/** One attempt at a request. It never throws: whatever goes wrong is an outcome. */
export function transport(request: HttpRequest, done: (outcome: HttpOutcome) => void): Cancel {
  const controller = new AbortController();
  void attempt(request, controller.signal).then((outcome) => {
    if (!controller.signal.aborted) done(outcome);
  });
  return () => controller.abort();
}

async function attempt({ url, method, headers, body }: HttpRequest, signal: AbortSignal): Promise<HttpOutcome> {
  try {
    const reply = await redaxios<ReadableStream<Uint8Array> | null>(url, {
      headers,
      // Already encoded: redaxios would send an object as JSON, whatever the content type.
      data: body ?? undefined,
      // It ignores `signal`, and its types know only some methods.
      fetch: (input, init) => fetch(input, { ...init, method, signal }),
      // Left to read the body itself, it takes one that was cut off for an empty one.
      responseType: 'stream',
    });
    const text = await new Response(reply.data).text().catch(() => null);
    return readReply(reply.status, reply.headers.get('content-type') ?? '', text);
  } catch {
    return { failure: 'network' };
  }
}
