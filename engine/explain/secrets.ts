import type { Expr, Read } from '../expression/ast.ts';
import { print } from '../expression/evaluate/index.ts';
import { isList, isObject, type Json, member } from '../expression/json.ts';
import { walk } from '../expression/walk.ts';
import { dateParts, readDate } from '../runtime/fields/dates.ts';
import type { HttpRequest } from '../runtime/index.ts';
import { required, type Outline } from '../runtime/program/outline.ts';
import type { Exchange } from './exchanges.ts';
import { type Moment, worldAt } from './moment.ts';

export const MASK = '••••';

/** Anything shorter would be found by chance. */
const SHORTEST = 3;
/** From this length on, a secret is looked for inside longer words and numbers too. */
export const UNMISTAKABLE = 6;
const CREDENTIAL_HEADER = /^(proxy-)?authorization$|^cookie$|api-?key|token|secret/i;

export function isSensitiveKey({ blocks }: Outline, key: string): boolean {
  const block = blocks.get(key.split('@')[0] ?? '')?.block;
  return block !== undefined && 'sensitive' in block && block.sensitive === true;
}

/** The ways in which a server may quote what was typed: as it stands, without punctuation, and as a date. */
export function formsOf(typed: Json, locale: string): string[] {
  if (isObject(typed) && 'year' in typed) {
    const date = readDate(dateParts(typed), locale);
    return typeof date === 'string' ? formsOf(date, locale) : [];
  }
  if (typeof typed !== 'string' && typeof typed !== 'number') return [];
  const text = String(typed).trim();
  return [text, text.replace(/[^\p{L}\p{N}]/gu, '')];
}

/** Replaces some texts wherever they occur in data, keys included. */
export function replacer(replacements: ReadonlyMap<string, string>): (value: Json) => Json {
  const texts = [...replacements.keys()].filter(({ length }) => length >= SHORTEST).sort((a, b) => b.length - a.length);
  if (texts.length === 0) return (value) => value;
  const patternOf = (text: string): string => {
    const plain = text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    return text.length < UNMISTAKABLE ? `(?<![\\p{L}\\p{N}])${plain}(?![\\p{L}\\p{N}])` : plain;
  };
  const pattern = new RegExp(texts.map(patternOf).join('|'), 'gu');
  const inText = (text: string): string => text.replace(pattern, (found) => replacements.get(found) ?? found);
  return function replace(value): Json {
    if (typeof value === 'string') return inText(value);
    if (isList(value)) return value.map(replace);
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [inText(key), replace(item)]));
    if (typeof value !== 'number') return value;
    const text = inText(String(value));
    return Number.isNaN(Number(text)) ? text : Number(text);
  };
}

export function tokensIn(moments: readonly Moment[]): Set<string> {
  return new Set([...new Set(moments.map(({ after }) => after.tokens))].flatMap((tokens) => Object.values(tokens)));
}

/** What sensitive fields held whenever the visitor stopped typing in them, and every bearer token. */
function secretsIn(moments: readonly Moment[]): Set<string> {
  const secrets = tokensIn(moments);
  for (const [position, { event, run, after }] of moments.entries()) {
    if (event.type !== 'input' && event.type !== 'choose') continue;
    const next = moments[position + 1]?.event;
    if (next?.type === 'input' && next.key === event.key) continue;
    const block = worldAt(run, after).outline.blocks.get(event.key.split('@')[0] ?? '')?.block;
    // An option's value is written in the journey, so its turning up elsewhere tells nothing.
    if (!block || !('sensitive' in block) || ('options' in block && block.type !== 'lookup')) continue;
    for (const form of formsOf(event.value, after.visit.locale)) secrets.add(form);
  }
  return secrets;
}

/** Masks whatever quotes a sensitive answer or a token of this visit. */
export type Mask = (value: Json) => Json;

export const maskText = (mask: Mask, text: string): string => print(mask(text));

export function maskFor(moments: readonly Moment[]): Mask {
  return replacer(new Map(Array.from(secretsIn(moments), (secret) => [secret, MASK])));
}

function isSensitiveRead(outline: Outline, { from, path, row, columns }: Read): boolean {
  if (from !== 'answers') return false;
  if (columns) return JSON.stringify(columns).includes(':"sensitive"');
  let node = row === undefined ? outline.answers : required(outline.blocks, row).row;
  for (const segment of path) {
    const rows = node?.fields[0]?.row;
    if (rows) node = rows;
    else if (node?.fields.length === 0) node = node.children.get(segment);
  }
  return node?.fields.some(({ block }) => block.sensitive) ?? false;
}

/** Says whether an expression of this call is worked out from a sensitive answer. */
export function taintOf(outline: Outline, { task }: Exchange): (expr: Expr | undefined) => boolean {
  const isOwnSensitive = isSensitiveKey(outline, task?.key ?? '');
  return (expr) => {
    let isTainted = false;
    if (expr)
      walk(expr, (each) => {
        if (each.op === 'read') isTainted ||= isSensitiveRead(outline, each);
        if (each.op === 'local') isTainted ||= isOwnSensitive && ['value', 'previous', 'query'].includes(each.name);
      });
    return isTainted;
  };
}

/** Masks each value that is made from a sensitive answer, however little it looks like one by then. */
function maskedBy(expr: Expr | undefined, data: Json, isTainted: (expr: Expr | undefined) => boolean): Json {
  if (!expr || data === null || !isTainted(expr)) return data;
  if (expr.op === 'object' && isObject(data)) {
    const makers = new Map(expr.entries);
    const entries = Object.entries(data).map(([key, item]) => [key, maskedBy(makers.get(key), item, isTainted)]);
    return Object.fromEntries(entries) as Json;
  }
  if (expr.op === 'list' && isList(data)) return data.map((item, at) => maskedBy(expr.items[at], item, isTainted));
  if (expr.op !== 'if' || isTainted(expr.test)) return MASK;
  return maskedBy(expr.else, maskedBy(expr.then, data, isTainted), isTainted);
}

export interface MaskedExchange extends Pick<HttpRequest, 'method'> {
  url: Json;
  headers: Json;
  body: Json;
  reply: Json;
}

export function maskExchange(outline: Outline, exchange: Exchange, mask: Mask): MaskedExchange {
  const { request, call, outcome, task } = exchange;
  const isTainted = call ? taintOf(outline, exchange) : () => true;
  const written = maskedBy(call?.headers, request.headers, isTainted);
  const headers = Object.keys(request.headers).map((name): [string, Json] => [
    name,
    CREDENTIAL_HEADER.test(name) ? MASK : (member(written, name) ?? MASK),
  ]);
  const holes = call?.url.flatMap((part) => (typeof part === 'string' ? [] : [part.value])) ?? [];
  const isUrlTainted = [call?.query, ...holes].some(isTainted);
  // A bot check's proof and a sensitive lookup's suggestions are the answer itself.
  const isSecret =
    task?.kind === 'proof' ? !!request.device : task?.kind === 'search' && isSensitiveKey(outline, task.key ?? '');
  return {
    method: request.method,
    url: isUrlTainted ? MASK : mask(request.url),
    headers: mask(Object.fromEntries(headers)),
    body: mask(maskedBy(call?.body, request.data, isTainted)),
    reply: isSecret && outcome ? MASK : mask(outcome && 'status' in outcome ? (outcome.body ?? null) : null),
  };
}
