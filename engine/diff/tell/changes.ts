import { type Item, TOPICS } from '../inventory/item.ts';
import type { RequestItem } from '../inventory/requests.ts';
import type { Comparison } from '../match/compare.ts';
import { type Pair, Pairing } from '../match/pairing.ts';
import { blockRemarks } from './blocks.ts';
import { itemRemarks } from './items.ts';
import { tellOnce } from './once.ts';
import type { Change, Remark } from './remark.ts';

/** That a request is made in one more place, or one fewer, is told among that place's actions. */
function requestPairs({ before, after }: Comparison): Pair<RequestItem>[] {
  const pairs = new Pairing(before.requests, after.requests)
    .byKey(({ id, place }) => `${id} ${place}`)
    .byKey(({ id }) => id)
    .pairs();
  const kept = new Set(pairs.flatMap(({ before: was, after: is }) => (was && is ? is.id : [])));
  return pairs.filter(({ before: was, after: is }) => (was && is) ?? !kept.has((is ?? was).id));
}

const MOST_KEYS = 5;

/** A result's type follows from its `result`, so it is told only where that is as it was. */
function requestRemarks(pair: Pair<RequestItem>, { retyped }: Comparison): Remark[] {
  const remarks = itemRemarks(pair);
  const { before, after } = pair;
  if (!before || !after || remarks.some(({ aspect }) => /^result\b/.test(aspect))) return remarks;
  const all = retyped(after.id);
  if (all.length === 0) return remarks;
  const more =
    all.length > MOST_KEYS + 1 ? [`${all.length - MOST_KEYS} more of its keys differ`] : all.slice(MOST_KEYS);
  const says = [...all.slice(0, MOST_KEYS), ...more].join('; ');
  return [...remarks, { topic: 'requests', kind: 'changed', about: after, aspect: 'type', says }];
}

function screenRemarks({ before, after, screenNow }: Comparison): Remark[] {
  const pairs = new Pairing(before.screens, after.screens)
    .byKey(({ kind, id = '' }) => `${kind} ${screenNow(id)}`)
    .pairs();
  return [...pairs, { before: before.shell, after: after.shell }].flatMap(itemRemarks);
}

/** Grouped by topic, and in journey order within each. */
export function changesIn(comparison: Comparison): Change[] {
  const { before, after, screens, dialogs, screenNow } = comparison;
  const order = new Map(
    [...screens.pairs(), ...dialogs.pairs()].map((pair, at) => [(pair.after ?? pair.before).step, at]),
  );
  const screenOf = ({ id, surface }: Item): string | undefined => surface?.id ?? id;
  const rank = ({ about }: Remark): number => order.get(screenNow(screenOf(about) ?? '')) ?? order.size;
  const named = new Pairing(before.named, after.named).byKey(({ kind, id = '' }) => `${kind} ${id}`);
  const remarks = [
    ...itemRemarks({ before: before.journey, after: after.journey }),
    ...[...screenRemarks(comparison), ...blockRemarks(comparison)].sort((a, b) => rank(a) - rank(b)),
    ...requestPairs(comparison).flatMap((pair) => requestRemarks(pair, comparison)),
    ...named.pairs().flatMap(itemRemarks),
  ];
  return TOPICS.flatMap((topic) => tellOnce(remarks.filter((remark) => remark.topic === topic)));
}
