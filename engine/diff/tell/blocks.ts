import { type BlockItem, withAncestors, withDescendants } from '../inventory/blocks.ts';
import { formula } from '../inventory/item.ts';
import type { Comparison } from '../match/compare.ts';
import { summaryOf } from './facts.ts';
import { itemRemarks } from './items.ts';
import type { Remark } from './remark.ts';

const conditionsAround = ({ parent }: BlockItem): string =>
  (parent ? withAncestors(parent) : []).flatMap(({ block }) => (block.when ? formula(block.when) : [])).join(' and ');

const isStep = ({ kind }: BlockItem): boolean => kind === 'question' || kind === 'section';

/** It only arranges what it holds, and so is not worth a line when all of that comes or goes with it. */
const isPlain = ({ children, facts, kind }: BlockItem): boolean =>
  children.length > 0 && facts.size === 0 && kind !== 'section';

function placeChange(before: BlockItem, after: BlockItem, { blocks, screenNow }: Comparison): string | undefined {
  const [was, is] = [conditionsAround(before), conditionsAround(after)];
  // That a container is gone has its own line. What it held has moved only if it is now shown in other cases.
  let holder = before.parent;
  while (holder && was === is && !blocks.afterOf.has(holder)) holder = holder.parent;
  const hasSameParent = (holder && (blocks.afterOf.get(holder) ?? null)) === after.parent;
  const hasSameScreen = screenNow(before.screen) === after.screen;
  if (hasSameParent && (hasSameScreen || (after.parent && !isStep(after)))) return undefined;
  const within = after.parent ? `moved into the ${after.parent.name}` : `moved out of the ${before.parent?.name ?? ''}`;
  const move = hasSameScreen ? within : `moved here from ${before.surface.name}`;
  if (was === is) return move;
  return is === '' ? `${move}, so it no longer depends on ${was}` : `${move}, where it is shown only when ${is}`;
}

/** The blocks that stayed in their container, but not in their order. */
function reordered(comparison: Comparison): Set<BlockItem> {
  const { before, after, blocks } = comparison;
  const positions = new Map(before.blocks.map((item, at) => [item, at]));
  const siblings = new Map<BlockItem | string, BlockItem[]>();
  for (const item of after.blocks) {
    const was = blocks.beforeOf.get(item);
    const holder = item.parent ?? item.screen;
    if (was && !placeChange(was, item, comparison) && !siblings.get(holder)?.push(item)) siblings.set(holder, [item]);
  }
  return new Set(
    [...siblings.values()].flatMap((items) => [...blocks.moved(items, (item) => positions.get(item) ?? 0)]),
  );
}

/**
 * Whether a block that comes or goes needs no line. Groups that begin alike have one name, so of those that come or go
 * together, only the ones that their facts tell apart have a line each.
 */
function goesUnsaid(item: BlockItem, counterparts: ReadonlyMap<BlockItem, BlockItem>): boolean {
  const isBare = (each: BlockItem): boolean => isPlain(each) && !each.children.some((child) => counterparts.has(child));
  if (isBare(item)) return true;
  const twinsIn = (items: BlockItem[]): BlockItem[] =>
    items.filter((other) => other !== item && other.name === item.name && !counterparts.has(other) && !isBare(other));
  const [outer, inner] = [twinsIn(withAncestors(item)), twinsIn(withDescendants(item))];
  if (isPlain(item)) return outer.length > 0 || !inner.every(isPlain);
  return item.kind === 'group' && outer.some((other) => summaryOf(other) === summaryOf(item));
}

export function blockRemarks(comparison: Comparison): Remark[] {
  const { blocks, screens, dialogs } = comparison;
  const moved = reordered(comparison);
  const unpaired = [...screens.pairs(), ...dialogs.pairs()].filter(({ before, after }) => !before || !after);
  const comeAndGone = new Set(unpaired.map(({ before, after }) => (after ?? before).step));

  return blocks.pairs().flatMap((pair): Remark[] => {
    const { before, after } = pair;
    if (before && after) {
      const order = after.previous ? `moved, and now comes after the ${after.previous.name}` : 'moved to the top';
      const says = placeChange(before, after, comparison) ?? (moved.has(after) ? order : undefined);
      const move: Remark[] = says ? [{ topic: after.topic, kind: 'moved', about: after, aspect: '', says }] : [];
      return [...move, ...itemRemarks(pair)];
    }
    const item = after ?? before;
    if (!after && !isStep(item) && comeAndGone.has(item.screen)) return [];
    if (goesUnsaid(item, after ? blocks.beforeOf : blocks.afterOf)) return [];
    const around = after && conditionsAround(after);
    return itemRemarks(pair).map((remark, index) =>
      around && index === 0 ? { ...remark, says: `${remark.says}, in a place that is shown when ${around}` } : remark,
    );
  });
}
