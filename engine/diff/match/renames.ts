import { isList, isObject, type Json, type JsonObject } from '../../expression/json.ts';
import { isField } from '../../runtime/program/outline.ts';
import type { Program } from '../../runtime/program/program.ts';
import { type BlockItem, withAncestors } from '../inventory/blocks.ts';
import type { Pairing } from './pairing.ts';

/** New names by old. An answer's key is its repeat's id, a space, and its name within the row. */
export interface Renames {
  screens: Map<string, string>;
  answers: Map<string, string[]>;
}

export const repeatsAround = (item: BlockItem): BlockItem[] =>
  withAncestors(item).filter((outer) => outer !== item && outer.block.type === 'repeat');

/** Leaves out a name that another field also has or had, since a read of it need not mean the renamed one. */
export function renamedAnswers(blocks: Pairing<BlockItem>): Renames['answers'] {
  const pairs = blocks.pairs().filter(({ before, after }) => (after ?? before).kind === 'question');
  const names = pairs.flatMap(({ before, after }) => [before?.id, after?.id]);
  const isUnique = (name: string | undefined): boolean => names.indexOf(name) === names.lastIndexOf(name);
  const renames: Renames['answers'] = new Map();
  for (const { before, after } of pairs) {
    if (!before || !after || before.id === after.id || !isField(before.block) || !isField(after.block)) continue;
    const key = `${repeatsAround(before).at(-1)?.block.id ?? ''} ${before.block.name.join('.')}`;
    if (isUnique(before.id) && isUnique(after.id)) renames.set(key, after.block.name);
  }
  return renames;
}

/** The old program with its references under their new names, so that a rename is told once and not at each use. */
export function followRenames(program: Program, { screens, answers }: Renames): Program {
  const screen = (id: Json): Json => (typeof id === 'string' && screens.get(id)) || id;

  function answer(row: Json | undefined, path: readonly Json[]): string[] {
    const names = path.filter((name) => typeof name === 'string');
    for (let length = 1; length <= names.length; length++) {
      const renamed = answers.get(`${typeof row === 'string' ? row : ''} ${names.slice(0, length).join('.')}`);
      if (renamed) return [...renamed, ...names.slice(length)];
    }
    return names;
  }

  const dotted = (row: Json | undefined, name: string): string => answer(row, name.split('.')).join('.');

  function references(piece: JsonObject): JsonObject {
    const { op, from, row, path, go, screen: to, screens: listed, dialog, field, focus } = piece;
    if (op === 'read' && from === 'answers' && isList(path)) return { path: answer(row, path) };
    if (op === 'read' && from === 'steps' && isList(path)) return { path: path.with(0, screen(path[0] ?? '')) };
    if (go !== undefined) return { go: screen(go) };
    if (to !== undefined) return { screen: screen(to) };
    if (dialog !== undefined) return { dialog: screen(dialog) };
    if (isList(listed)) return { screens: listed.map(screen) };
    if (typeof field === 'string') return { field: dotted(undefined, field) };
    const named = field ?? focus;
    return isObject(named) && typeof named.name === 'string'
      ? { [field ? 'field' : 'focus']: { ...named, name: dotted(named.row, named.name) } }
      : {};
  }

  function follow(value: unknown): unknown {
    if (isList(value)) return value.map(follow);
    if (!isObject(value) || value.op === 'literal') return value;
    const inside = Object.entries(value).map(([key, inner]) => [key, key === 'form' ? inner : follow(inner)] as const);
    return { ...Object.fromEntries(inside), ...references(value) };
  }

  // Only names change, so each piece keeps its type.
  const inEach = <Pieces extends object>(pieces: Pieces): Pieces =>
    Object.fromEntries(Object.entries(pieces).map(([key, piece]) => [key, follow(piece)])) as Pieces;
  const { config, vars, limits, values, ...rest } = program;
  return { ...inEach(rest), config, vars, limits, values: inEach(values) };
}
