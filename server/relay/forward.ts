import type { HttpOutcome } from '../../engine/runtime/index.ts';
import { readReply } from '../../engine/runtime/service/read-reply.ts';

const MAX_REPLY_BYTES = 5 * 1024 * 1024;

/** `null` if it is too long. */
async function readText({ body }: Response): Promise<string | null> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MAX_REPLY_BYTES) return null;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** One attempt, which never throws. A redirect is not followed, since it would take the key elsewhere. */
export async function forward(url: URL, init: RequestInit, timeoutMs: number): Promise<HttpOutcome> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const reply = await fetch(url, { ...init, signal, redirect: 'error' });
    return readReply(reply.status, reply.headers.get('content-type') ?? '', await readText(reply));
  } catch {
    return { failure: signal.aborted ? 'timeout' : 'network' };
  }
}
