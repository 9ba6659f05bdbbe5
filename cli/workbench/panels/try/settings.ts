import { isObject, isSame, type Json, type JsonObject, member } from '../../../../engine/expression/json.ts';

/** One value of `config` that can be switched or typed. */
export interface Setting {
  path: string[];
  value: boolean | number | string;
}

export function settingsIn(config: JsonObject, above: string[] = []): Setting[] {
  return Object.entries(config).flatMap(([key, value]) => {
    const path = [...above, key];
    if (isObject(value)) return settingsIn(value, path);
    return typeof value === 'object' ? [] : [{ path, value }];
  });
}

export const valueAt = (config: JsonObject, path: readonly string[]): Json => path.reduce<Json>(member, config);

export function overlaid(base: JsonObject, changes: JsonObject): JsonObject {
  const changed = Object.entries(changes).map(([key, value]): [string, Json] => {
    const inner = member(base, key);
    return [key, isObject(inner) && isObject(value) ? overlaid(inner, value) : value];
  });
  return { ...base, ...Object.fromEntries(changed) };
}

/** The changes with one more, less whatever `base` says anyway. */
export function withSetting(
  changes: JsonObject,
  base: Json,
  [key = '', ...rest]: readonly string[],
  value: Json,
): JsonObject {
  const { [key]: old = null, ...others } = changes;
  const inner = rest.length === 0 ? value : withSetting(isObject(old) ? old : {}, member(base, key), rest, value);
  return isSame(inner, rest.length === 0 ? member(base, key) : {}) ? others : { ...others, [key]: inner };
}
