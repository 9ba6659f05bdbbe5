import type { Json, JsonObject } from '../../engine/runtime/index.ts';
import { parseJson } from '../../engine/runtime/service/read-reply.ts';

const PATIENCE_MS = 10_000;

/** A deployment's own settings. Without a usable file there are none, and the journey's own apply. */
export async function loadConfig(url: string): Promise<JsonObject> {
  try {
    const reply = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    // For a file they lack, some hosts answer 403, and others their front page.
    const isPage = reply.ok && reply.headers.get('content-type')?.includes('text/html') === true;
    if (reply.status === 404 || reply.status === 403 || isPage) return {};
    if (!reply.ok) throw new Error(`The server answered ${reply.status}.`);
    const config = parseJson(await reply.text());
    if (!isObject(config)) throw new Error('It must hold one JSON object, such as { "api": "/api" }.');
    return config;
  } catch (error) {
    console.error(`${url} was ignored. ${error instanceof Error ? error.message : String(error)}`);
    return {};
  }
}

function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
