import { rowOf } from '../state/state.ts';
import type { Migration } from './migration.ts';

export type Renaming = Pick<Migration, 'drop' | 'rename'>;

/** Whether a name is the group itself, or lies in it. The empty name is the group of all answers. */
export const isWithin = (name: string, group: string): boolean => group === '' || `${name}.`.startsWith(`${group}.`);

/** The answer's name in a field's id or key. */
export const nameIn = (key: string): string => key.replace(/[~@].*/s, '');

export const withoutRows = (name: string): string => name.replace(/\.\d+(?=\.|$)/g, '');

/** The longest old name that fits decides, so that one answer can part from its group. `undefined` if it is dropped. */
export function renamed({ drop, rename }: Renaming, name: string): string | undefined {
  const [rule] = [...drop, ...Object.keys(rename)]
    .filter((each) => isWithin(name, each))
    .sort((a, b) => b.length - a.length);
  if (rule === undefined) return name;
  return drop.includes(rule) ? undefined : `${rename[rule] ?? rule}${name.slice(rule.length)}`;
}

/** For a name without row numbers. */
export function nameAfter(migrations: readonly Renaming[], name: string): string | undefined {
  return migrations.reduce<string | undefined>((now, migration) => now && renamed(migration, now), name);
}

/** Deeper than any journey's repeats, so that a made-up name costs little. */
const MOST_ROWS = 16;

/** For a name such as `rows.0.name`, whose numbers stay with their repeats. */
export function fullNameAfter(migrations: readonly Renaming[], name: string): string | undefined {
  let now = nameAfter(migrations, withoutRows(name));
  for (const { 0: row, index } of [...name.matchAll(/\.\d+(?=\.|$)/g)].slice(0, MOST_ROWS).reverse()) {
    const repeat = nameAfter(migrations, withoutRows(name.slice(0, index)));
    now = now && repeat && isWithin(now, repeat) ? repeat + row + now.slice(repeat.length) : undefined;
  }
  return now;
}

export function stepAfter(migrations: readonly Pick<Migration, 'renameSteps'>[], id: string): string {
  return migrations.reduce((now, { renameSteps }) => rowOf(renameSteps, now) ?? now, id);
}

export const inverted = (names: Migration['rename']): Migration['rename'] =>
  Object.fromEntries(Object.entries(names).map(([from, to]) => [to, from]));
