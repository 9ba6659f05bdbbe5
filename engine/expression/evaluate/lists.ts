import type { Json } from '../json.ts';
import type { Callback } from './arguments.ts';
import { compare, fingerprint } from './values.ts';

const KEY_KINDS = ['number', 'string', 'boolean'];
const MAX_RANGE = 1000;

/** Stable, with `null` keys last. Keys of mixed kinds, from data that is not as declared, sort kind by kind. */
export function sortBy(list: readonly Json[], keyOf: Callback): Json {
  return list
    .map((item, index) => {
      const key = keyOf(item, index);
      const kind = KEY_KINDS.indexOf(typeof key);
      return { item, key: typeof key === 'boolean' ? Number(key) : key, rank: kind < 0 ? KEY_KINDS.length : kind };
    })
    .sort((a, b) => a.rank - b.rank || compare(a.key, b.key) || 0)
    .map(({ item }) => item);
}

/** Groups come in the order that their keys are first seen. */
export function groupBy(list: readonly Json[], keyOf: Callback): { key: Json; items: Json[] }[] {
  const groups = new Map<string, { key: Json; items: Json[] }>();
  list.forEach((item, index) => {
    const key = keyOf(item, index);
    const id = fingerprint(key);
    const group = groups.get(id);
    if (group) group.items.push(item);
    else groups.set(id, { key, items: [item] });
  });
  return [...groups.values()];
}

export function unique(list: readonly Json[]): Json {
  return groupBy(list, (item) => item).map(({ key }) => key);
}

export function range(from: number, to: number): Json {
  const length = Math.max(0, to - from + 1);
  return length > MAX_RANGE ? null : Array.from({ length }, (_, at) => from + at);
}
