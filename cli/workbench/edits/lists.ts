import type { Path } from '../../../engine/compiler/finding.ts';
import type { Json } from '../../../engine/expression/json.ts';
import { copied, inserted, moved, pasted, removed } from './json/change.ts';
import { isSamePath, startsWith } from './places.ts';
import type { Texts } from './texts.ts';
import { withKey } from './with-key.ts';

// Every path leads into the whole journey, whichever file holds it.

function ensureList(texts: Texts, list: Path): void {
  const [holder, key] = [list.slice(0, -1), String(list.at(-1))];
  const object = texts.objectAt(holder);
  if (!(key in object)) texts.put(holder, withKey(object, key, [], ['$schema', 'type', 'path', 'title', key]));
}

export function insertItem(texts: Texts, list: Path, index: number, value: Json): void {
  ensureList(texts, list);
  texts.edit(list, (text, path) => inserted(text, path, index, value));
}

export function removeItem(texts: Texts, item: Path): void {
  texts.edit(item, removed);
}

export function moveItem(texts: Texts, list: Path, from: number, to: number): void {
  texts.edit(list, (text, path) => moved(text, path, from, to));
}

/** Moves an item to the end of another list, and gives its new path. */
export function transferItem(texts: Texts, item: Path, to: Path): Path {
  const [list, index] = [item.slice(0, -1), Number(item.at(-1))];
  if (isSamePath(list, to) || startsWith(to, item)) throw new Error('It is there already.');
  const { file, path } = texts.placeOf(list);
  const copy = copied(texts.get(file), path, index);
  ensureList(texts, to);
  const others = texts.valueAt(to);
  texts.edit(to, (text, target) => pasted(text, target, copy));
  removeItem(texts, item);
  const holder = to[list.length];
  const hasMovedUp = startsWith(to, list) && typeof holder === 'number' && holder > index;
  return [...(hasMovedUp ? to.with(list.length, holder - 1) : to), Array.isArray(others) ? others.length : 0];
}
