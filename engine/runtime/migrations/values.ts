import {
  isForbiddenName,
  isList,
  isObject,
  isSame,
  type Json,
  type JsonObject,
  member,
} from '../../expression/json.ts';
import type { Mapping, Migration } from './migration.ts';
import { isWithin, renamed } from './names.ts';

const pathFrom = (group: string, name: string): string[] => name.slice(group.length).split('.').filter(Boolean);

/** Later values win, and groups merge. No object that was given is written to. */
function assemble(values: [path: string[], value: Json][]): JsonObject {
  const groups = new Map<string, [string[], Json][]>();
  const whole: Record<string, Json> = {};
  for (const [[key, ...rest], value] of values) {
    if (key === undefined || isForbiddenName(key)) continue;
    const held = member(whole, key);
    if (rest.length === 0 && !(isObject(value) && (isObject(held) || groups.has(key)))) {
      whole[key] = value ?? held;
      continue;
    }
    const membersOf = (group: Json): [string[], Json][] =>
      Object.entries(isObject(group) ? group : {}).map(([name, inner]) => [[name], inner]);
    const members = groups.get(key) ?? membersOf(held);
    groups.set(key, members);
    if (rest.length > 0) members.push([rest, value]);
    else for (const each of membersOf(value)) members.push(each);
  }
  for (const [key, members] of groups) whole[key] = assemble(members);
  return whole;
}

/** The value at an old name, with the names inside it brought forward. What moves out of it is left out. */
function withNewNames(migration: Migration, name: string, value: Json): Json {
  const rules = [...migration.drop, ...Object.keys(migration.rename)];
  const holdsRule = (group: string): boolean => rules.some((rule) => rule !== group && isWithin(rule, group));
  const base = renamed(migration, name) ?? name;

  function rebuilt(object: Json): Json {
    if (!isObject(object)) return object;
    const [stayed, moved]: [[string[], Json][], [string[], Json][]] = [[], []];
    const collect = (group: string, members: JsonObject): void => {
      for (const [key, inner] of Object.entries(members)) {
        const old = group === '' ? key : `${group}.${key}`;
        // No answer has such a name. It is passed on as it is, for whoever checks the answers to refuse.
        if (key === '' || key.includes('.')) stayed.push([[key], inner]);
        else if (isObject(inner) && holdsRule(old)) collect(old, inner);
        else {
          const now = renamed(migration, old);
          if (now === undefined || !isWithin(now, base)) continue;
          (rules.includes(old) ? moved : stayed).push([pathFrom(base, now), withNewNames(migration, old, inner)]);
        }
      }
    };
    collect(name, object);
    return assemble([...stayed, ...moved]);
  }

  if (!holdsRule(name)) return value;
  return isList(value) ? value.map(rebuilt) : rebuilt(value);
}

/** A list of chosen values or of quantities is mapped item by item, unless it is itself listed. */
function mapped({ pairs, order = [] }: Mapping, value: Json): Json {
  const pairOf = (old: Json): Mapping['pairs'][number] | undefined => pairs.find(({ from }) => isSame(from, old));
  const whole = pairOf(value);
  if (whole || !isList(value)) return whole ? whole.to : value;
  const quantityOf = (item: Json): Json => member(item, 'quantity');
  const chosenIn = (item: Json): Json => (typeof quantityOf(item) === 'number' ? member(item, 'value') : item);
  if (!value.some((item) => pairOf(chosenIn(item)))) return value;
  // Only a value that something is mapped to can come twice, so only those are searched for.
  const targets = pairs.flatMap(({ to }) => to);
  const items: Json[] = [];
  const places = new Map<number, number>();
  for (const item of value) {
    const { to } = pairOf(chosenIn(item)) ?? { to: chosenIn(item) };
    for (const now of to === null ? [] : isList(to) ? to : [to]) {
      const key = targets.findIndex((target) => isSame(target, now));
      const at = places.get(key) ?? items.length;
      if (key >= 0) places.set(key, at);
      const quantity = quantityOf(item);
      items[at] =
        typeof quantity === 'number' ? { value: now, quantity: quantity + Number(quantityOf(items[at] ?? null)) } : now;
    }
  }
  const rank = (item: Json): number => order.findIndex((option) => isSame(option, chosenIn(item)));
  return items.sort((a, b) => rank(a) - rank(b));
}

/** Changes what lies at a path, in every row. What becomes `null` is left out, as an unanswered question is. */
function changedAt(value: Json, path: string[], change: (old: Json) => Json): Json {
  const [key, ...rest] = path;
  if (key === undefined) return value === null ? null : change(value);
  const inGroup = (group: Json, whenEmpty: Json): Json => {
    if (!isObject(group)) return group;
    const members = Object.entries(group).flatMap(([name, old]): [string, Json][] => {
      const now = key === '*' || key === name ? changedAt(old, rest, change) : old;
      return now === null && old !== null ? [] : [[name, now]];
    });
    return members.length > 0 ? Object.fromEntries(members) : whenEmpty;
  };
  return isList(value) ? value.map((row) => inGroup(row, {})) : inGroup(value, null);
}

/** The value that was held under an old name, without row numbers, as it is now. `null` if nothing is left of it. */
export function valueAfter(migrations: readonly Migration[], oldName: string, oldValue: Json): Json {
  let [name, value] = [oldName, oldValue];
  for (const migration of migrations) {
    const now = renamed(migration, name);
    if (now === undefined || migration.askAgain.some((asked) => isWithin(now, asked))) return null;
    value = withNewNames(migration, name, value);
    name = now;
    for (const asked of migration.askAgain) {
      if (isWithin(asked, now)) value = changedAt(value, pathFrom(now, asked), () => null);
    }
    for (const mapping of migration.map) {
      const at = mapping.name === now.replace(/[^.]*$/, '*') ? now : mapping.name;
      if (isWithin(at, now)) value = changedAt(value, pathFrom(now, at), (old) => mapped(mapping, old));
    }
  }
  return value;
}
