import { isList, isObject, isSame, type Json, type JsonObject } from '../../../engine/expression/json.ts';
import type { Migration } from '../../../engine/runtime/migrations/migration.ts';
import { fullNameAfter, withoutRows } from '../../../engine/runtime/migrations/names.ts';
import { valueAfter } from '../../../engine/runtime/migrations/values.ts';

/** The stored answers that migrations drop, ask again, cut short or merge with another, by the names that they had. */
export function leftBehind(migrations: readonly Migration[], answers: JsonObject): JsonObject {
  const forward = (name: string, value: Json): Json => valueAfter(migrations, withoutRows(name), value);

  function isMapped(name: string): boolean {
    return migrations.some(({ map }, at) => {
      const then = fullNameAfter(migrations.slice(0, at + 1), withoutRows(name));
      return map.some((mapping) => mapping.name === then);
    });
  }

  function leavesOf([name, value]: [string, Json]): [string, Json][] {
    const hasParts = isObject(value) || (isList(value) && value.every(isObject));
    if (!hasParts || isMapped(name)) return value === null ? [] : [[name, value]];
    return Object.entries(value).flatMap(([key, inner]) => leavesOf([`${name}.${key}`, inner]));
  }

  const leaves = Object.entries(answers).flatMap(leavesOf);
  const arrivals = new Map<string | undefined, number>();
  for (const [name] of leaves) {
    const now = fullNameAfter(migrations, name);
    arrivals.set(now, (arrivals.get(now) ?? 0) + 1);
  }
  const isLost = ([name, value]: [string, Json]): boolean =>
    forward(name, value) === null ||
    arrivals.get(fullNameAfter(migrations, name)) !== 1 ||
    (isList(value) && value.some((item) => isSame(forward(name, [item]), [])));
  return Object.fromEntries(leaves.filter(isLost));
}
