import { ANY, isTextual, isUnknown, listOf, NULL, NUMBER, objectIn, objectOf, propertyOf, TEXT } from './type.ts';
import type { ObjectType, Type } from './type.ts';

/**
 * The type of a value that may be either `a` or `b`, or `undefined` when they are different kinds of thing.
 * Objects merge their keys, and a key on which they disagree becomes `any`.
 */
export function unify(a: Type, b: Type): Type | undefined {
  if (a === b || b.kind === 'null') return a;
  if (a.kind === 'null') return b;
  if (a.kind === 'any' || b.kind === 'any') return objectOrSimple([a, b]) ?? ANY;
  if (a.kind === 'text' && b.kind === 'text') {
    if (a.content && b.content) return { kind: 'text', content: unifyAll([a.content, b.content]) };
    return a.options && b.options ? { kind: 'text', options: [...new Set([...a.options, ...b.options])] } : TEXT;
  }
  if (a.kind === 'number' && b.kind === 'number') {
    return a.options && b.options ? { kind: 'number', options: [...new Set([...a.options, ...b.options])] } : NUMBER;
  }
  if (a.kind === 'list' && b.kind === 'list') {
    const item = unify(a.item, b.item);
    return item && listOf(item);
  }
  if (a.kind === 'object' && b.kind === 'object') return mergeObjects(a, b);
  if (a.kind === b.kind) return a;
  return isTextual(a) && isTextual(b) ? TEXT : undefined;
}

/** The type that covers them all: `any` when they disagree, `null` when there are none. */
export function unifyAll(types: readonly Type[]): Type {
  return types.reduce((all, type) => unify(all, type) ?? ANY, NULL);
}

/** The type of a value that is one of these, if some are objects and the rest have no keys to read. */
export function objectOrSimple(types: readonly Type[]): Type | undefined {
  const objects = types.flatMap((type) => objectIn(type) ?? []);
  const hasOtherKeys = types.some((type) => type.kind === 'list' || (type.kind === 'any' && !type.members));
  return objects.length === 0 || hasOtherKeys ? undefined : { kind: 'any', members: objects.reduce(mergeObjects) };
}

function mergeObjects(a: ObjectType, b: ObjectType): ObjectType {
  const names = Object.keys({ ...a.properties, ...b.properties });
  const properties = names.map((name): [string, Type] => [
    name,
    unifyAll([propertyOf(a, name) ?? NULL, propertyOf(b, name) ?? NULL]),
  ]);
  const rest = a.rest && b.rest ? unifyAll([a.rest, b.rest]) : (a.rest ?? b.rest);
  const merged = objectOf(Object.fromEntries(properties), rest);
  return (a.withheld ?? b.withheld) ? { ...merged, withheld: { ...a.withheld, ...b.withheld } } : merged;
}

/** Whether a value of type `from` may stand where `to` is wanted. Missing keys, extra keys and options never matter. */
export function isAssignable(from: Type, to: Type): boolean {
  if (from === to || isUnknown(from) || isUnknown(to)) return true;
  if (from.kind === 'list' && to.kind === 'list') return isAssignable(from.item, to.item);
  if (from.kind === 'object' && to.kind === 'object') {
    return Object.entries(from.properties).every(([name, type]) => isAssignable(type, propertyOf(to, name) ?? ANY));
  }
  return from.kind === to.kind || (isTextual(from) && isTextual(to));
}
