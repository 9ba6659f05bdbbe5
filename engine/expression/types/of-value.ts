import { isList, type Json } from '../json.ts';
import { unifyAll } from './relate.ts';
import { ANY, BOOLEAN, listOf, NULL, NUMBER, objectOf, TEXT, type Type } from './type.ts';

/**
 * The type that a default or a setting stands for. The value may later be replaced, so it gives no options, and
 * `null`, the items of `[]` and the keys of `{}` are `any`.
 */
export function typeOfValue(value: Json): Type {
  return widen(exactType(value));
}

/** The type of a choice among these values, which keeps them as its options when they are all texts or all numbers. */
export function typeOfOptions(values: readonly Json[]): Type {
  const given = [...new Set(values)].filter((value) => value !== null);
  if (given.length === 0) return ANY;
  if (given.every((value) => typeof value === 'string')) return { kind: 'text', options: given };
  if (given.every((value) => typeof value === 'number')) return { kind: 'number', options: given };
  return widen(unifyAll(given.map(exactType)));
}

function exactType(value: Json): Type {
  if (value === null) return NULL;
  if (typeof value === 'boolean') return BOOLEAN;
  if (typeof value === 'number') return NUMBER;
  if (typeof value === 'string') return TEXT;
  if (isList(value)) return listOf(unifyAll(value.map(exactType)));
  return objectOf(Object.fromEntries(Object.entries(value).map(([name, item]) => [name, exactType(item)])));
}

function widen(type: Type): Type {
  if (type.kind === 'null') return ANY;
  if (type.kind === 'list') return listOf(widen(type.item));
  if (type.kind !== 'object') return type;
  const properties = Object.entries(type.properties).map(([name, item]): [string, Type] => [name, widen(item)]);
  return objectOf(Object.fromEntries(properties), properties.length === 0 ? ANY : undefined);
}
