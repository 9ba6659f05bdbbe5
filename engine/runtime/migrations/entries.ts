import { isList, isSame, type Json } from '../../expression/json.ts';
import { readDate } from '../fields/dates.ts';
import { entryFor } from '../fields/read-field.ts';
import { readNumber, typedText } from '../fields/typed.ts';
import { MAX_ROWS } from '../model/shown.ts';
import type { Field } from '../program/blocks.ts';
import type { BlockInfo } from '../program/outline.ts';
import { ancestorsOf, fieldAt, noteOf } from '../saving/field-notes.ts';
import { type Entry, rowOf, type Table } from '../state/state.ts';
import { heirOf, type Passage } from './heirs.ts';
import { fullNameAfter, nameIn, withoutRows } from './names.ts';
import { valueAfter } from './values.ts';

/** An entry is kept as it was typed, and a migration speaks of what it was read as. */
function readingsOf({ raw, chosen }: Entry, locale: string): Json[] {
  if (chosen) return [chosen.value];
  const date = readDate(raw, locale);
  return [raw, typedText(raw).trim() || null, readNumber(raw, locale).value, typeof date === 'string' ? date : null];
}

/** A lookup's basis, in the order in which its call now mentions the answers. */
function basisAfter({ migrations, notes }: Passage, key: string, field: BlockInfo<Field>, basis: Json): Json {
  const names = rowOf(notes, key.split('@')[0] ?? '')?.basis;
  if (!names || !isList(basis)) return basis;
  const held = names.map((name, at) => ({
    name: fullNameAfter(migrations, name),
    value: valueAfter(migrations, withoutRows(name), basis[at] ?? null),
  }));
  return (noteOf(field).basis ?? []).map((name) => {
    const at = held.findIndex((each) => each.name === name);
    return at < 0 ? null : (held.splice(at, 1)[0]?.value ?? null);
  });
}

/** `undefined` if nothing is left of it. `onLoss` is told if it loses its value, or one of its values. */
export function entryAfter(
  passage: Passage,
  key: string,
  field: BlockInfo<Field>,
  entry: Entry,
  onLoss?: (isWhole: boolean) => void,
): Entry | undefined {
  const { migrations, locale } = passage;
  const forward = (value: Json): Json => valueAfter(migrations, nameIn(key), value);
  const { basis, editing, ...held } = entry;
  const old =
    migrations.length > 0 ? readingsOf(entry, locale).find((each) => !isSame(forward(each), each)) : undefined;
  if (old !== undefined) {
    const isLost = (item: Json): boolean => isSame(forward([item]), []);
    if (forward(old) === null || (isList(old) && old.some(isLost))) onLoss?.(forward(old) === null);
    if (forward(old) === null) return undefined;
  }
  const undo = editing?.undo && entryAfter(passage, key, field, editing.undo);
  return {
    ...(old === undefined ? held : entryFor(field.block, forward(old))),
    ...(basis !== undefined && { basis: basisAfter(passage, key, field, basis) }),
    ...(editing && { editing: { previous: forward(editing.previous), undo: undo ?? null } }),
  };
}

/** Entries for the repeats whose rows were never added, but stood there because of a `min` that is now lower. */
export function rowsToKeep(passage: Passage, entries: Table<Entry>): Table<Entry> {
  const former = new Map(Object.entries(passage.notes).map(([id, { rows }]) => [heirOf(passage, id)?.field, rows]));
  const counts = new Map<string, number>();
  for (const key of Object.keys(entries)) {
    const [, ...rows] = key.split('@');
    const field = fieldAt(passage.outline, key);
    const repeats = field ? ancestorsOf(field).flatMap(({ block }) => fieldAt(passage.outline, block.id) ?? []) : [];
    for (const [depth, repeat] of repeats.entries()) {
      const { block } = repeat;
      const own = [block.id, ...rows.slice(0, depth)].join('@');
      const count = Math.max(Number(rows[depth]) + 1, former.get(repeat) ?? 0, counts.get(own) ?? 0);
      if (block.type === 'repeat' && !block.count && count > block.min && !rowOf(entries, own)) counts.set(own, count);
    }
  }
  const ids = (count: number): string[] => Array.from({ length: Math.min(count, MAX_ROWS) }, (_, at) => String(at));
  return Object.fromEntries(Array.from(counts, ([key, count]) => [key, { raw: ids(count) }]));
}
