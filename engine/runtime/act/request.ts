import type { Expr, Read } from '../../expression/ast.ts';
import { print, tidy } from '../../expression/evaluate/index.ts';
import { isList, isObject, type Json } from '../../expression/json.ts';
import type { HttpRequest } from '../events.ts';
import { readAnswer, resolveName } from '../model/answers.ts';
import type { Scope } from '../model/places.ts';
import { type Extras, localeOf, valueOf } from '../model/reading.ts';
import { percentEncode, urlOf } from '../model/urls.ts';
import type { World } from '../model/world.ts';
import type { Call } from '../program/actions.ts';
import { withoutSensitiveColumns } from '../program/columns.ts';

const CONTENT_TYPES = { json: 'application/json', form: 'application/x-www-form-urlencoded' };

const wireText = (value: Json): string => (typeof value === 'object' ? JSON.stringify(value) : print(value));

/** Nulls are left out, a list repeats its key, and an object is sent as JSON text. */
function pairsOf(data: Json): [string, string][] {
  return Object.entries(isObject(data) ? data : {}).flatMap(([key, value]) =>
    (isList(value) ? value : [value])
      .filter((item) => item !== null)
      .map((item): [string, string] => [key, wireText(item)]),
  );
}

function formEncode(data: Json): string {
  return pairsOf(data)
    .map((pair) => pair.map(percentEncode).join('='))
    .join('&');
}

export function encodeBody(data: Json, encoding: Call['encoding']): string {
  return encoding === 'form' ? formEncode(data) : JSON.stringify(data);
}

function withQuery(url: string, query: string): string {
  const [address = ''] = url.split('#');
  return query === '' ? address : `${address}${address.includes('?') ? '&' : '?'}${query}`;
}

function headersOf(data: Json): Record<string, string> {
  const headers = new Map<string, string>();
  for (const [name, value] of pairsOf(data)) {
    // A header can carry only printable ASCII: a line break in it would start another.
    const text = value.replace(/[^\x20-\x7e]+/g, percentEncode);
    headers.set(name, headers.has(name) ? `${headers.get(name) ?? ''}, ${text}` : text);
  }
  return Object.fromEntries(headers);
}

/** Adds a header unless the journey has set its own. */
export function withHeader(request: HttpRequest, name: string, value: string): HttpRequest {
  const isSet = Object.keys(request.headers).some((each) => each.toLowerCase() === name.toLowerCase());
  return isSet ? request : { ...request, headers: { ...request.headers, [name]: value } };
}

/** The request as things stand now; `undefined` if its URL is not allowed, or it lacks the key to encrypt with. */
export function fillRequest(world: World, call: Call, scope: Scope, extras: Extras): HttpRequest | undefined {
  const address = call.device ? '' : urlOf(world, call.url, 'fetch', scope, extras);
  if (address === null) return undefined;
  const fill = (expr: Expr | undefined): Json => (expr ? tidy(valueOf(world, expr, scope, extras)) : null);
  const data = fill(call.body);
  if (call.device) {
    const { id, name, method, device } = call;
    return { call: id, name, method, url: '', headers: {}, body: null, data, device };
  }
  const relay = call.relay && {
    key: call.relay.key,
    inputs: call.relay.inputs.map(({ read }) => valueOf(world, read, scope, extras)),
    locale: localeOf(world),
  };
  const request: HttpRequest = {
    call: call.id,
    name: call.name,
    method: call.method,
    url: withQuery(address, formEncode(fill(call.query))),
    headers: headersOf(fill(call.headers)),
    body: call.body ? encodeBody(data, call.encoding) : null,
    data,
    ...(relay && { relay }),
  };
  if (!call.body) return request;
  const typed = withHeader(request, 'Content-Type', CONTENT_TYPES[call.encoding]);
  if (!call.encryption) return typed;
  const key = fill(call.encryption.key);
  const { paths } = call.encryption;
  return isObject(key) ? { ...typed, body: null, encryption: { key, paths, encoding: call.encoding } } : undefined;
}

export function requestText({ method, url, headers, body, data, encryption }: HttpRequest): string {
  return JSON.stringify([method, url, headers, encryption ? data : body]);
}

/** Reads every sensitive answer as `null`, for a request's text that is safe to store. */
export function withoutSecrets(world: World, scope: Scope, { locals }: Extras, ownIsSensitive: boolean): Extras {
  const intercept = (read: Read): Json | undefined => {
    if (read.columns) return readAnswer(world, withoutSensitiveColumns(read), scope);
    const named = read.from === 'answers' ? resolveName(world, read, scope) : undefined;
    return named?.node.fields.some(({ block }) => block.sensitive) ? null : undefined;
  };
  return { intercept, locals: ownIsSensitive ? { ...locals, value: null, previous: null } : locals };
}
