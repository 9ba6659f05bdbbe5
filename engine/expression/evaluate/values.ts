import { isList, isObject, member, type Json } from '../json.ts';
import { printNumber, tidyNumber } from './numbers.ts';

/** Data nested deeper than this reads as `null`, so that no reply can overflow the stack. */
const MAX_DEPTH = 500;

/** Whatever JSON cannot hold becomes `null`, and -0 becomes 0. */
export function sound(value: Json | undefined): Json {
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  return value ?? null;
}

/** As a template prints a value: numbers plainly, a list joined with ", ", `null` and objects as nothing. */
export function print(value: Json): string {
  return printAt(value, 0);
}

function printAt(value: Json, depth: number): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return printNumber(value);
  if (typeof value === 'boolean') return String(value);
  if (!isList(value) || depth > MAX_DEPTH) return '';
  return value
    .map((item) => printAt(item, depth + 1))
    .filter((text) => text !== '')
    .join(', ');
}

/** A copy for sending, with every number rounded to 9 decimal places. */
export function tidy(value: Json): Json {
  return tidyAt(value, 0);
}

function tidyAt(value: Json, depth: number): Json {
  if (typeof value === 'number') return sound(tidyNumber(value));
  if (depth > MAX_DEPTH) return null;
  if (isList(value)) return value.map((item) => tidyAt(item, depth + 1));
  if (!isObject(value)) return sound(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, tidyAt(item, depth + 1)]));
}

/** What `==` means: deep, with numbers rounded first, and a missing key the same as a `null` one. */
export function equals(a: Json, b: Json, depth = 0): boolean {
  if (a === b) return true;
  if (typeof a === 'number') return typeof b === 'number' && tidyNumber(a) === tidyNumber(b);
  if (depth > MAX_DEPTH) return false;
  if (isList(a)) {
    return isList(b) && a.length === b.length && a.every((item, at) => equals(item, b[at] ?? null, depth + 1));
  }
  if (!isObject(a) || !isObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => equals(member(a, key), member(b, key), depth + 1));
}

/** Text that two values share exactly when they are `==`, for use as a key in a map. */
export function fingerprint(value: Json, depth = 0): string {
  if (depth > MAX_DEPTH) return '';
  if (isList(value)) return `[${value.map((item) => fingerprint(item, depth + 1)).join()}]`;
  if (!isObject(value)) return JSON.stringify(tidy(value));
  const keys = Object.keys(value).filter((key) => member(value, key) !== null);
  const entries = keys.sort().map((key) => JSON.stringify(key) + fingerprint(member(value, key), depth + 1));
  return `{${entries.join()}}`;
}

/** Negative, zero or positive for two numbers or two texts. Any other pair gives NaN, which fails every comparison. */
export function compare(a: Json, b: Json): number {
  if (typeof a === 'number' && typeof b === 'number') return tidyNumber(a) - tidyNumber(b);
  if (typeof a !== 'string' || typeof b !== 'string') return NaN;
  return Number(a > b) - Number(a < b);
}
