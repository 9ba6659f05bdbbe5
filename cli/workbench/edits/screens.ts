import type { Path } from '../../../engine/compiler/finding.ts';
import { isObject, type Json, type JsonObject } from '../../../engine/expression/json.ts';
import { checkName } from '../../add/check-name.ts';
import { removed } from './json/change.ts';
import { printed, styleOf } from './json/layout.ts';
import { MAIN } from './places.ts';
import type { Texts } from './texts.ts';
import { withKey } from './with-key.ts';

function screenIds(texts: Texts): string[] {
  const { screens } = texts.objectAt([]);
  const files = texts.files.list('screens').filter((name) => name.endsWith('.json'));
  return [...Object.keys(isObject(screens) ? screens : {}), ...files.map((name) => name.slice(0, -'.json'.length))];
}

/** Throws unless a new screen may have this id. */
export function checkScreenId(texts: Texts, id: string): void {
  checkName('screen', id);
  const taken = screenIds(texts).find((each) => each.toLowerCase() === id.toLowerCase());
  if (taken !== undefined) throw new Error(`There is already a screen "${taken}". Choose another name.`);
}

/** A `next` or a `start`, as the table that it stands for. */
export const rowsOf = (table: Json | undefined): JsonObject[] =>
  typeof table === 'string' ? [{ go: table }] : Array.isArray(table) ? table.filter(isObject) : [];

/** The last row that leads anywhere is the way that most visitors go. */
const usualRow = (rows: JsonObject[]): number => rows.findLastIndex((row) => !('stay' in row));

/** Where a screen usually leads, as `go` or `leave`. Empty for a screen that leads nowhere. */
function wayOn(screen: JsonObject): JsonObject {
  const rows = rowsOf(screen.next);
  const { go, leave } = rows[usualRow(rows)] ?? {};
  return go === undefined ? (leave === undefined ? {} : { leave }) : { go };
}

function withWayOn(screen: JsonObject, way: JsonObject): JsonObject {
  const rows = rowsOf(screen.next);
  const index = usualRow(rows);
  const { go, leave, ...rest } = rows[index] ?? {};
  if (!Array.isArray(screen.next)) return withKey(screen, 'next', way.go ?? ('leave' in way ? [way] : undefined));
  const row = Object.keys(way).length > 0 ? [{ ...rest, ...way }] : [];
  return { ...screen, next: index < 0 ? [...rows, ...row] : rows.toSpliced(index, 1, ...row) };
}

/** Makes `after` lead to `id`, and gives where it led before. */
function wireAfter(texts: Texts, after: string, id: string): { way: JsonObject; notes: string[] } {
  if (!screenIds(texts).includes(after)) throw new Error(`There is no screen "${after}".`);
  const earlier = texts.objectAt(['screens', after]);
  if (earlier.final === true) throw new Error(`"${after}" is final, so no screen can come after it.`);
  texts.put(['screens', after], withWayOn(earlier, { go: id }));
  const notes = [
    rowsOf(earlier.next).filter((row) => !('stay' in row)).length > 1 &&
      `Visitors who take another branch from "${after}" do not pass through "${id}".`,
    'submit' in earlier && `The "submit" of "${after}" runs before "${id}", so it cannot send what is asked there.`,
  ];
  return { way: wayOn(earlier), notes: notes.filter((note) => note !== false) };
}

/** Whatever led to the screen now leads to where it usually led. */
function unwire(texts: Texts, id: string): void {
  const way = wayOn(texts.objectAt(['screens', id]));
  const holders = screenIds(texts).map((each): [Path, string] => [['screens', each], 'next']);
  for (const [path, key] of [...holders, [[], 'start'] as [Path, string]]) {
    const holder = texts.objectAt(path);
    const rows = rowsOf(holder[key]);
    if (!rows.some(({ go }) => go === id)) continue;
    if (key === 'start' && rows.at(-1)?.go === id && !('go' in way)) {
      throw new Error(`The journey starts on "${id}", which leads to no other screen that could take its place.`);
    }
    const table = rows.flatMap((row) => {
      const { go, ...rest } = row;
      return go !== id ? [row] : Object.keys(way).length > 0 ? [{ ...rest, ...way }] : [];
    });
    const plain = typeof holder[key] === 'string' ? way.go : undefined;
    texts.put(path, withKey(holder, key, plain ?? (table.length > 0 ? table : undefined)));
  }
}

export function addScreen(texts: Texts, { id, title, after }: { id: string; title: string; after: string }): string[] {
  checkScreenId(texts, id);
  const { way, notes } = wireAfter(texts, after, id);
  const screen = withWayOn({ title, blocks: [] }, way);
  const { file } = texts.placeOf(['screens', after]);
  if (file === MAIN) {
    const screens = texts.objectAt(['screens']);
    texts.put(['screens'], withKey(screens, id, screen, [after, id]));
  } else {
    const { $schema } = texts.objectAt(['screens', after]);
    const content = { ...($schema !== undefined && { $schema }), ...screen };
    const style = { ...styleOf(texts.get(file)), isSpread: true };
    texts.set(`screens/${id}.json`, `${printed(content, style, { indent: '', taken: 0 })}\n`, file);
  }
  return notes;
}

export function moveScreen(texts: Texts, { id, after }: { id: string; after: string }): string[] {
  if (id === after) throw new Error('A screen cannot come after itself.');
  unwire(texts, id);
  const { way, notes } = wireAfter(texts, after, id);
  texts.put(['screens', id], withWayOn(texts.objectAt(['screens', id]), way));
  return notes;
}

export function removeScreen(texts: Texts, id: string): string[] {
  unwire(texts, id);
  const { file } = texts.placeOf(['screens', id]);
  if (file === MAIN) texts.edit(['screens', id], removed);
  else texts.set(file, null);
  return [];
}
