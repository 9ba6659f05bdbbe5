import { nameIn } from '../migrations/names.ts';
import type { Field } from '../program/blocks.ts';
import { type BlockInfo, isField, type Outline } from '../program/outline.ts';
import type { Table } from '../state/state.ts';

/** What a saved visit says of a field, for a version in which the field has changed. */
export interface FieldNote {
  /** Its step, and digests of its conditions and its label. They tell it from others of its name. */
  marks: string[];
  /** For a lookup: the name of each answer in an entry's `basis`. */
  basis?: string[];
  /** For a repeat: how many rows it has until one is added or removed. */
  rows?: number;
}

function digest(data: unknown): string {
  const text = JSON.stringify(data);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash.toString(36);
}

/** The blocks around a block, outermost first. */
export const ancestorsOf = ({ parent }: BlockInfo): BlockInfo[] => (parent ? [...ancestorsOf(parent), parent] : []);

export function fieldAt(outline: Outline, key: string): BlockInfo<Field> | undefined {
  const info = outline.blocks.get(key.split('@')[0] ?? '');
  return info && isField(info.block) ? (info as BlockInfo<Field>) : undefined;
}

const notes = new WeakMap<BlockInfo, FieldNote>();

export function noteOf(info: BlockInfo<Field>): FieldNote {
  const { block, step } = info;
  const note = notes.get(info) ?? {
    marks: [
      step.id,
      digest([...ancestorsOf(info), info].flatMap((each) => each.block.when ?? [])),
      digest(block.label),
    ],
    ...(block.type === 'lookup' && {
      basis: block.call.mentions
        .filter(({ from }) => from === 'answers')
        .map(({ row, path }) => [...(row === undefined ? [] : [nameIn(row)]), ...path].join('.')),
    }),
    ...(block.type === 'repeat' && !block.count && { rows: block.min }),
  };
  notes.set(info, note);
  return note;
}

/** By field id: for the fields with these keys, and the repeats around them. */
export function notesOn(outline: Outline, keys: string[]): Table<FieldNote> {
  const fields = new Set(keys.flatMap((key) => fieldAt(outline, key) ?? []));
  for (const field of fields) {
    for (const { block } of ancestorsOf(field)) {
      const repeat = fieldAt(outline, block.id);
      if (repeat) fields.add(repeat);
    }
  }
  return Object.fromEntries(Array.from(fields, (field) => [field.block.id, noteOf(field)]));
}
