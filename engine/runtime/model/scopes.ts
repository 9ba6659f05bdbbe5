import type { BlockInfo } from '../program/outline.ts';
import type { Scope } from './places.ts';
import { rowScopes } from './shown.ts';
import type { World } from './world.ts';

/** The rows that a block now stands in, or else its screen. */
export function scopesOf(world: World, { parent, step }: BlockInfo): Scope[] {
  if (!parent) return [world.places.screenScope(step.screen)];
  const outer = scopesOf(world, parent);
  return parent.row ? outer.flatMap((scope) => rowScopes(world, world.places.of(parent.block, scope))) : outer;
}
