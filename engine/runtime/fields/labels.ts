import type { FieldPlace } from '../model/places.ts';
import { textOf } from '../model/reading.ts';
import type { World } from '../model/world.ts';

/** A field's label for use away from the field. A grid's row means little without the grid's question. */
export function fullLabel(world: World, { block, scope, parent }: FieldPlace): string {
  const label = textOf(world, block.label, scope);
  if (parent?.block.type !== 'grid') return label;
  const question = textOf(world, parent.block.label, scope);
  return /[?:.…]\s*$/.test(question) ? `${question} ${label}` : `${question}: ${label}`;
}
