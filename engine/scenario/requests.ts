import type { Expectation } from '../../schemas/types.ts';
import { print } from '../expression/evaluate/index.ts';
import { isList, isObject, isSame, type Json, type JsonObject, member } from '../expression/json.ts';
import type { HttpRequest } from '../runtime/index.ts';
import { parseUrl } from '../runtime/model/urls.ts';
import { addressOf, SITE } from './addresses.ts';
import { show, StepFailure } from './failure.ts';
import { requireCall, type Subject } from './plays.ts';

type Wanted = NonNullable<Expectation['requested']>[string][number];

function requestsOf(requests: readonly HttpRequest[], id: string): HttpRequest[] {
  const exact = requests.filter(({ call }) => call === id);
  return exact.length > 0 ? exact : requests.filter(({ name }) => name === id);
}

export function expectSent(
  subject: Subject,
  requests: readonly HttpRequest[],
  id: string,
  wanted: readonly Json[],
): void {
  requireCall(subject, id, 'sent', id);
  const bodies = requestsOf(requests, id).map(({ data }) => data);
  if (isSame(bodies, wanted)) return;
  throw new StepFailure(`Expected "${id}" to have sent ${show(wanted)}, but it sent ${show(bodies)}.`, 'sent', id);
}

/** Only the keys that are wanted count, at any depth, and `null` stands for one that is absent too. */
function isLike(actual: Json, wanted: Json): boolean {
  if (isList(wanted))
    return (
      isList(actual) && actual.length === wanted.length && wanted.every((each, at) => isLike(member(actual, at), each))
    );
  if (!isObject(wanted)) return isSame(actual, wanted);
  return isObject(actual) && Object.entries(wanted).every(([key, each]) => isLike(member(actual, key), each));
}

/** A query and headers hold only text, so `2` stands for `"2"`. */
function asText(value: Json): Json {
  if (isList(value)) return value.map(asText);
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, asText(each)]));
  return value === null ? null : print(value);
}

function queryOf(url: string): JsonObject {
  const params = parseUrl(url, SITE)?.searchParams;
  const valueOf = (key: string, first: string): Json => {
    const all = params?.getAll(key) ?? [];
    return all.length > 1 ? all : first;
  };
  return Object.fromEntries([...(params ?? [])].map(([key, value]) => [key, valueOf(key, value)]));
}

const inLowerCase = (headers: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));

/** The first part of a request that is not as wanted, and what it is instead. */
function mismatchOf({ url, headers, data }: HttpRequest, wanted: Wanted): [keyof Wanted, Json] | undefined {
  const addresses = [url, url.replace(/\?.*/s, '')].map(addressOf);
  if (wanted.url !== undefined && !addresses.includes(addressOf(wanted.url))) return ['url', url];
  if (wanted.query && !isLike(queryOf(url), asText(wanted.query))) return ['query', queryOf(url)];
  if (wanted.headers && !isLike(inLowerCase(headers), asText(inLowerCase(wanted.headers)))) return ['headers', headers];
  return wanted.body === undefined || isLike(data, wanted.body) ? undefined : ['body', data];
}

export function expectRequested(
  subject: Subject,
  requests: readonly HttpRequest[],
  id: string,
  wanted: readonly Wanted[],
): void {
  requireCall(subject, id, 'requested', id);
  const made = requestsOf(requests, id);
  if (made.length !== wanted.length) {
    const count = wanted.length === 1 ? '1 request' : `${wanted.length} requests`;
    const all =
      made.length > 0 ? `${made.length}: ${show(made.map(({ url, data }) => ({ url, body: data })))}` : 'none';
    throw new StepFailure(`Expected "${id}" to have made ${count}, but it made ${all}.`, 'requested', id);
  }
  made.forEach((request, index) => {
    const [part, actual = null] = mismatchOf(request, wanted[index] ?? {}) ?? [];
    if (part === undefined) return;
    const expected = `Expected the ${part} of request ${index + 1} of "${id}" to match ${show(wanted[index]?.[part] ?? null)}`;
    throw new StepFailure(`${expected}, but it sent ${show(actual)}.`, 'requested', id, index, part);
  });
}
