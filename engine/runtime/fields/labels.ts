import { type FieldPlace, isPlaceOf, type Scope } from '../model/places.ts';
import { optionalText, textOf } from '../model/reading.ts';
import { rowIds } from '../model/shown.ts';
import { wordingOf } from '../model/wording.ts';
import type { World } from '../model/world.ts';

function rowLabels(world: World, { row, ...scope }: Scope): string[] {
  if (!row || !isPlaceOf(row.of, 'repeat')) return [];
  const { block } = row.of;
  const number = rowIds(world, row.of).indexOf(row.id) + 1;
  const own = optionalText(world, block.rowLabel, { ...scope, row });
  const label = own ?? wordingOf(world).rowLabel(textOf(world, block.label, row.of.scope), number);
  return [...rowLabels(world, row.of.scope), label];
}

/** What goes before a field's label or error away from the field: its rows and its grid's question, as in "Site 2: ". */
export function contextOf(world: World, { scope, parent }: FieldPlace): string {
  const question = parent?.block.type === 'grid' ? [textOf(world, parent.block.label, scope)] : [];
  const labels = [...rowLabels(world, scope), ...question];
  return labels.map((label) => (/[?:…]\s*$/.test(label) ? `${label} ` : `${label}: `)).join('');
}
