import type { Json, JsonObject } from '../../../engine/expression/json.ts';

/** An object with one key set, or left out for `undefined`. A new key follows the last of those before it in `order`. */
export function withKey(
  object: JsonObject,
  key: string,
  value: Json | undefined,
  order: readonly string[] = [],
): JsonObject {
  const entries = Object.entries(object);
  if (value === undefined) return Object.fromEntries(entries.filter(([name]) => name !== key));
  if (Object.hasOwn(object, key) || !order.includes(key)) return { ...object, [key]: value };
  const earlier = order.slice(0, order.indexOf(key));
  return Object.fromEntries(
    entries.toSpliced(entries.findLastIndex(([name]) => earlier.includes(name)) + 1, 0, [key, value]),
  );
}
