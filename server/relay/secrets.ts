import type { Json } from '../../engine/expression/json.ts';
import type { HttpRequest } from '../../engine/runtime/index.ts';
import type { Relay } from '../../engine/runtime/program/actions.ts';
import type { ServiceTools } from '../service.ts';

/** Only variables with this prefix can be sent, so that an edit to a journey cannot give away the server's own. */
const PREFIX = 'JOURNEY_SECRET_';

/** By name. Throws, naming every one that is missing or could not be sent. */
export function readSecrets({ journey, setting }: ServiceTools): Map<string, string> {
  const secrets = new Map((journey.program.server?.secrets ?? []).map((name) => [name, setting(PREFIX + name) ?? '']));
  const faults = [...secrets].flatMap(([name, key]) => {
    if (key === '')
      return `The journey sends the secret "${name}". Put it in the environment variable ${PREFIX}${name}.`;
    return /^[\x20-\x7e]+$/.test(key) ? [] : `${PREFIX}${name} must be one line of plain ASCII.`;
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return secrets;
}

export function withSecret(request: HttpRequest, place: Relay['secret'], key: string): { url: URL; headers: Headers } {
  const url = new URL(request.url);
  const headers = new Headers(request.headers);
  if (place?.query !== undefined) url.searchParams.set(place.query, key);
  else if (place) headers.set(place.header ?? 'authorization', place.header === undefined ? `Bearer ${key}` : key);
  return { url, headers };
}

/** Some APIs quote the key that they were sent, in an error or in a link to the next page. */
export function withoutSecret(body: Json, key: string): Json {
  if (key === '') return body;
  const spellings = [key, encodeURIComponent(key), new URLSearchParams({ key }).toString().slice('key='.length)];
  const clean = (value: Json): Json => {
    if (typeof value === 'string') return spellings.reduce((text, each) => text.replaceAll(each, '[secret]'), value);
    if (typeof value !== 'object' || value === null) return String(value) === key ? '[secret]' : value;
    if (Array.isArray(value)) return (value as Json[]).map(clean);
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [clean(name) as string, clean(inner)]));
  };
  return clean(body);
}
