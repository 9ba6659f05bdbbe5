import { isList, isObject, type Json, type JsonObject } from '../../engine/expression/json.ts';
import { suggest } from '../../engine/expression/suggest.ts';

/**
 * Lays `overrides` over `config`: objects key by key, anything else whole. The journey was checked against the shape of
 * its own settings, so each way that an override departs from that shape is a fault.
 */
export function override(config: JsonObject, overrides: JsonObject): { config: JsonObject; faults: string[] } {
  return { config: merge(config, overrides), faults: faultsIn(overrides, [config], '') };
}

function merge(base: JsonObject, changes: JsonObject): JsonObject {
  const changed = Object.entries(changes).map(([key, value]): [string, Json] => {
    const inner = base[key];
    return [key, isObject(inner) && isObject(value) ? merge(inner, value) : value];
  });
  return { ...base, ...Object.fromEntries(changed) };
}

/** `models` are the journey's own values for this place: one, or one from each item of a list. */
function faultsIn(value: Json, models: readonly Json[], path: string): string[] {
  // A null, an empty list and an empty object say nothing about what belongs in them.
  if (models.every((model) => model === null)) return [];
  const kinds = [...new Set(models.map(kindOf))];
  if (!kinds.includes(kindOf(value))) return [`"${path}" must be ${kinds.join(' or ')}, not ${kindOf(value)}.`];
  if (isList(value)) {
    const items = models.filter(isList).flat();
    return value.flatMap((item, index) => faultsIn(item, items, `${path}[${index}]`));
  }
  return isObject(value) ? faultsInKeys(value, models.filter(isObject), path) : [];
}

function faultsInKeys(value: JsonObject, models: readonly JsonObject[], path: string): string[] {
  const known = [...new Set(models.flatMap((model) => Object.keys(model)))];
  if (known.length === 0 && path !== '') return [];
  const pathOf = (key: string): string => (path === '' ? key : `${path}.${key}`);
  const faults = Object.entries(value).flatMap(([key, inner]) => {
    if (!known.includes(key)) return [`"${pathOf(key)}" is not one of the journey's settings.${suggest(key, known)}`];
    const innerModels = models.map((model) => model[key]).filter((model) => model !== undefined);
    return faultsIn(inner, innerModels, pathOf(key));
  });
  // A list's item replaces the journey's whole, so nothing fills in a key that it leaves out.
  const needed = path.includes('[') ? known.filter((key) => models.every((model) => Object.hasOwn(model, key))) : [];
  const missing = needed.filter((key) => !Object.hasOwn(value, key));
  return [...faults, ...missing.map((key) => `"${pathOf(key)}" is missing.`)];
}

function kindOf(value: Json): string {
  if (value === null) return 'null';
  if (isList(value)) return 'a list';
  if (isObject(value)) return 'an object';
  if (typeof value === 'boolean') return 'true or false';
  return typeof value === 'number' ? 'a number' : 'text';
}
