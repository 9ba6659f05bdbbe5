import type { Item } from '../inventory/item.ts';

export function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** The same for two items exactly when there is nothing to tell between them. */
export const fingerprint: (item: Item) => string = remembered(({ kind, id, name, row, facts, lists }: Item) => {
  const inside = [...lists].map(([noun, { entries }]) => `${noun}[${entries.map(fingerprint).join()}]`);
  return JSON.stringify([kind, id, row && name, [...facts].map(([label, { text }]) => [label, text])]) + inside.join();
});

export const wordsOf = remembered((item: Item): Set<string> => {
  const entries = [...item.lists.values()].flatMap((list) => list.entries.map(({ name }) => name));
  const texts = [item.row ? item.name : '', ...[...item.facts.values()].map(({ text }) => text), ...entries];
  return new Set(texts.join(' ').match(/[\p{L}\p{N}]+/gu));
});

/** From 0, for nothing in common, to 1. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((each) => b.has(each)).length;
  return shared && shared / (a.size + b.size - shared);
}
