import type { Field } from '../program/blocks.ts';
import type { AnswerNode, BlockInfo, Outline } from '../program/outline.ts';
import { type FieldNote, noteOf } from '../saving/field-notes.ts';
import { rowOf, type Table } from '../state/state.ts';
import type { Migration } from './migration.ts';
import { nameAfter, nameIn, stepAfter } from './names.ts';

/** The way from the version that saved a visit to the one that is running. */
export interface Passage {
  outline: Outline;
  migrations: Migration[];
  notes: Table<FieldNote>;
  locale: string;
}

/** The field that takes an old one's place. */
export interface Heir {
  field: BlockInfo<Field>;
  likeness: number;
}

export function fieldsCalled({ answers }: Outline, name: string): BlockInfo<Field>[] {
  const inside = (nodes: AnswerNode[], key: string): AnswerNode[] =>
    nodes
      .flatMap((node) => [node, ...node.fields.flatMap(({ row }) => row ?? [])])
      .flatMap(({ children }) => children.get(key) ?? []);
  return name
    .split('.')
    .reduce(inside, [answers])
    .flatMap(({ fields }) => fields);
}

/** Of several fields with its name, the one most like it: by step, then conditions, then label, then position. */
export function heirOf({ outline, migrations, notes }: Passage, key: string): Heir | undefined {
  const [id = ''] = key.split('@');
  const name = nameAfter(migrations, nameIn(id));
  const [step = '', ...digests] = rowOf(notes, id)?.marks ?? [];
  const marks = [stepAfter(migrations, step), ...digests];
  const heirs = fieldsCalled(outline, name ?? '').map((field): Heir => {
    const signs = noteOf(field).marks.map((mark, at) => mark === marks[at]);
    signs.push(field.block.id === `${name ?? ''}${id.slice(nameIn(id).length)}`);
    return { field, likeness: signs.reduce((sum, isAlike) => sum * 2 + Number(isAlike), 0) };
  });
  return heirs.sort((a, b) => b.likeness - a.likeness)[0];
}

/** A table by field key, under the heirs' keys. Where two rows come to one key, the likelier is kept. */
export function rekeyed<Row>(
  passage: Passage,
  table: Table<Row>,
  change: (row: Row, key: string, field: BlockInfo<Field>) => Row | undefined,
): Record<string, Row> {
  const rows: Record<string, Row> = {};
  const likenesses = new Map<string, number>();
  for (const [key, row] of Object.entries(table)) {
    const heir = heirOf(passage, key);
    const changed = heir && change(row, key, heir.field);
    if (!heir || changed === undefined) continue;
    const now = heir.field.block.id + key.replace(/^[^@]*/, '');
    if ((likenesses.get(now) ?? -1) >= heir.likeness) continue;
    likenesses.set(now, heir.likeness);
    rows[now] = changed;
  }
  return rows;
}
