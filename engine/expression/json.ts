export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

export function isList(value: unknown): value is readonly Json[] {
  return Array.isArray(value);
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Names that never reach anything, even where data holds a key of that name. */
export function isForbiddenName(name: string): boolean {
  return name === '__proto__' || name === 'constructor' || name === 'prototype';
}

/** What `.` and `[]` read: an own key, a list's item, or the length of a list or text. Anything else is `null`. */
export function member(of: Json, key: Json): Json {
  if (of === null || (typeof key !== 'string' && typeof key !== 'number')) return null;
  if (typeof of === 'string' || isList(of)) {
    if (key === 'length') return of.length;
    return /^(0|[1-9]\d*)$/.test(String(key)) ? (of[Number(key)] ?? null) : null;
  }
  if (!isObject(of) || isForbiddenName(String(key))) return null;
  return Object.hasOwn(of, key) ? (of[key] ?? null) : null;
}

/** Deep equality of plain data. Key order does not matter. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && isSame(a[key], b[key]));
}
