import type { Json } from '../../expression/json.ts';
import type { HttpOutcome } from '../events.ts';

/** What a reply amounts to. `text` is `null` if the body was cut off. An error keeps its status whatever its body. */
export function readReply(status: number, contentType: string, text: string | null): HttpOutcome {
  if (text?.trim() === '') return { status };
  const body = text === null ? undefined : readBody(contentType.split(';')[0]?.toLowerCase() ?? '', text);
  if (body !== undefined) return { status, body };
  return status >= 200 && status < 300 ? { failure: 'unreadable' } : { status };
}

function readBody(mediaType: string, text: string): Json | undefined {
  if (mediaType.includes('json')) return parseJson(text);
  // Older servers label JSON as text or HTML. Only objects and lists are taken for it, so "1042" stays text.
  const data = /^\s*[{[]/.test(text) ? parseJson(text) : undefined;
  if (data !== undefined) return data;
  const isPage = mediaType.includes('html') || /^\s*<(!doctype|html|head|body)\b/i.test(text);
  const isBrokenJson = /^\s*(\{\s*"|\[\s*[{"])/.test(text);
  return isPage || isBrokenJson ? undefined : text;
}

/** `undefined` for anything that is not JSON. */
export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}
