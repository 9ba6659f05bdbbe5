import { DAY_MS } from '../../expression/evaluate/dates.ts';
import { isList, type Json } from '../../expression/json.ts';
import type { Block } from '../program/blocks.ts';
import type { ScreenInfo } from '../program/outline.ts';
import { type Entry, type Frozen, rowOf } from '../state/state.ts';
import { type FieldPlace, isFieldPlace, type Place, type Scope } from './places.ts';
import { holds, valueOf } from './reading.ts';
import { derived, type World } from './world.ts';

/** A `count` may come from a server or a visitor, and must not be able to hang the page. */
export const MAX_ROWS = 1000;

const positions = (count: number): string[] => Array.from({ length: Math.max(0, count) }, (_, index) => String(index));

/** The frozen way, if this screen lies behind a final one. */
export function frozenBehind(world: World, screen: ScreenInfo): Frozen | null {
  const frozen = screen.kind === 'screen' ? world.store.fact('frozen') : null;
  return frozen?.screen === screen.id ? null : frozen;
}

export function entryOf(world: World, place: Place): Entry | undefined {
  return world.store.entry(place.scope.screen.id, place.key);
}

export const itemsOf = derived((world, { block, scope }: Place): readonly Json[] => {
  const items = block.type === 'each' ? valueOf(world, block.from, scope) : null;
  return isList(items) ? items : [];
});

/** The rows of a repeat or an `each`. A row keeps its id when those before it are removed. */
export const rowIds = derived((world, place: Place): readonly string[] => {
  const { block, scope } = place;
  if (block.type !== 'repeat') return positions(itemsOf(world, place).length);
  const frozen = frozenBehind(world, scope.screen);
  if (block.count && !frozen) {
    const count = valueOf(world, block.count, scope);
    return positions(typeof count === 'number' ? Math.min(count, MAX_ROWS) : 0);
  }
  const ids = frozen ? rowOf(frozen.answers, place.key) : entryOf(world, place)?.raw;
  return isList(ids) ? ids.filter((id) => typeof id === 'string') : positions(Math.min(block.min, MAX_ROWS));
});

/** Whether a block's `when` and those of its containers hold. It says nothing of whether the screen is open. */
export const isShown = derived((world, place: Place): boolean => {
  const { block, scope, parent } = place;
  const frozen = frozenBehind(world, scope.screen);
  if (frozen) return !isFieldPlace(place) || Object.hasOwn(frozen.answers, place.key);
  if (parent && !isShown(world, parent)) return false;
  if (scope.row?.of === parent && !rowIds(world, parent).includes(scope.row.id)) return false;
  return holds(world, block.when, scope) && (block.type !== 'countdown' || timeLeft(world, place) > 0);
});

/** A countdown's, in milliseconds. A date alone lasts until its end, and a time with no offset is in UTC. */
export function timeLeft(world: World, { block, scope }: Place): number {
  const until = block.type === 'countdown' ? valueOf(world, block.until, scope) : null;
  if (typeof until !== 'string') return 0;
  const isDate = !until.includes('T');
  const end = Date.parse(isDate || /(Z|[+-]\d\d:\d\d)$/.test(until) ? until : `${until}Z`) + (isDate ? DAY_MS : 0);
  return Math.max(end - world.store.fact('countedAt'), 0) || 0;
}

export function rowScopes(world: World, place: Place): Scope[] {
  return rowIds(world, place).map((id) => world.places.rowScope(place, id));
}

// Other blocks are skipped without reading their `when`, which is free to ask whether the step is complete.
function holdsQuestions(block: Block): boolean {
  return 'name' in block || block.type === 'section' || ('blocks' in block && block.blocks.some(holdsQuestions));
}

/** The shown fields and sections among `blocks`, in page order. It enters groups and rows, but not sections. */
export function shownQuestions(world: World, blocks: readonly Block[], scope: Scope): Place[] {
  return blocks.filter(holdsQuestions).flatMap((block) => {
    const place = world.places.of(block, scope);
    if (!isShown(world, place)) return [];
    if (block.type === 'section' || !('blocks' in block)) return [place];
    if (block.type !== 'repeat') return shownQuestions(world, block.blocks, scope);
    return [place, ...rowScopes(world, place).flatMap((row) => shownQuestions(world, block.blocks, row))];
  });
}

/** Every shown field of a screen, those in its sections included. */
export function shownFields(world: World, screen: ScreenInfo): FieldPlace[] {
  const scope = world.places.screenScope(screen);
  return shownQuestions(world, screen.screen.blocks, scope)
    .flatMap((place) => (place.block.type === 'section' ? shownQuestions(world, place.block.blocks, scope) : [place]))
    .filter(isFieldPlace);
}
