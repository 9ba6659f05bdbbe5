import { isForbiddenName, isList, type Json } from '../../../expression/json.ts';
import { MAX_DEPTH } from './parse.ts';

const ALL_BUT_COLONS = /"[^"\\]*(?:\\.[^"\\]*)*"|[^":]+/g;

/**
 * The value of a text that is strict JSON and in which `parse` would find nothing, as nearly every file is. Otherwise
 * `undefined`. The built-in parser is many times quicker, but knows no places and hides a repeated key.
 */
export function parsePlain(text: string): Json | undefined {
  try {
    const value = JSON.parse(text) as Json;
    const keysWritten = text.replace(ALL_BUT_COLONS, '').length;
    return countKeys(value, 0) === keysWritten ? value : undefined;
  } catch {
    return undefined;
  }
}

/** `NaN` if the value holds anything that a journey may not. */
function countKeys(value: Json, depth: number): number {
  if (typeof value !== 'object' || value === null) return value === Infinity || value === -Infinity ? NaN : 0;
  if (depth === MAX_DEPTH) return NaN;
  let count = 0;
  if (isList(value)) for (const item of value) count += countKeys(item, depth + 1);
  else for (const key in value) count += isForbiddenName(key) ? NaN : 1 + countKeys(value[key] ?? null, depth + 1);
  return count;
}
