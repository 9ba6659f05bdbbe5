import type { Path } from '../../../engine/compiler/finding.ts';
import type { Json } from '../../../engine/expression/json.ts';
import { copied, inserted, moved, pasted, removed } from './json/change.ts';
import { isSamePath, startsWith } from './places.ts';
import { renameAnswer } from './rename/answer.ts';
import { renameScreen } from './rename/screen.ts';
import { addScreen, moveScreen, removeScreen } from './screens.ts';
import type { Texts } from './texts.ts';
import { withKey } from './with-key.ts';

/** What a form asks for. Every path leads into the whole journey, whichever file holds it. */
export type Edit =
  | { kind: 'put'; path: Path; value: Json }
  | { kind: 'insert'; list: Path; index: number; value: Json }
  | { kind: 'remove'; path: Path }
  | { kind: 'move'; list: Path; from: number; to: number }
  /** To the end of another list. */
  | { kind: 'transfer'; list: Path; index: number; to: Path }
  | { kind: 'addScreen'; id: string; title: string; after: string }
  | { kind: 'moveScreen'; id: string; after: string }
  | { kind: 'removeScreen'; id: string }
  /** `name` is the answer's full name, and `to` takes the place of its last word. */
  | { kind: 'renameAnswer'; name: string; to: string; migrate?: boolean }
  | { kind: 'renameScreen'; id: string; to: string; migrate?: boolean };

/** Makes an edit in memory, and gives what the user should know about it. Throws if it cannot be made. */
export function planEdit(texts: Texts, edit: Edit): string[] {
  switch (edit.kind) {
    case 'put':
      texts.put(edit.path, edit.value);
      return [];
    case 'insert':
      ensureList(texts, edit.list);
      texts.edit(edit.list, (text, list) => inserted(text, list, edit.index, edit.value));
      return [];
    case 'remove':
      texts.edit(edit.path, removed);
      return [];
    case 'move':
      texts.edit(edit.list, (text, list) => moved(text, list, edit.from, edit.to));
      return [];
    case 'transfer':
      transfer(texts, edit.list, edit.index, edit.to);
      return [];
    case 'addScreen':
      return addScreen(texts, edit);
    case 'moveScreen':
      return moveScreen(texts, edit);
    case 'removeScreen':
      return removeScreen(texts, edit.id);
    case 'renameAnswer':
      return renameAnswer(texts, edit);
    case 'renameScreen':
      return renameScreen(texts, edit);
    default:
      throw new Error('The workbench knows no such edit. Load the page again.');
  }
}

function ensureList(texts: Texts, list: Path): void {
  const [holder, key] = [list.slice(0, -1), String(list.at(-1))];
  const object = texts.objectAt(holder);
  if (!(key in object)) texts.put(holder, withKey(object, key, [], ['title', key]));
}

function transfer(texts: Texts, list: Path, index: number, to: Path): void {
  if (isSamePath(list, to) || startsWith(to, [...list, index])) throw new Error('It is there already.');
  const { file, path } = texts.placeOf(list);
  const item = copied(texts.get(file), path, index);
  ensureList(texts, to);
  texts.edit(to, (text, target) => pasted(text, target, item));
  texts.edit([...list, index], removed);
}
