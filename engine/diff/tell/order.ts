import type { Item, List } from '../inventory/item.ts';
import { listed } from '../markdown.ts';
import { areExclusive } from '../match/exclusive.ts';
import type { Pairing } from '../match/pairing.ts';
import type { Said } from './remark.ts';

function competes({ row: a }: Item, { row: b }: Item): boolean {
  return a?.outcome !== b?.outcome && !areExclusive(a?.when, b?.when);
}

export function orderChanges(before: Item[], { noun, isFirstMatch, entries }: List, pairing: Pairing<Item>): Said[] {
  const positions = new Map(before.map((entry, at) => [entry, at]));
  const was = (entry: Item): number | undefined => positions.get(pairing.beforeOf.get(entry) ?? entry);
  return [...pairing.moved(entries, (entry) => positions.get(entry) ?? 0)].map((entry) => {
    const at = entries.indexOf(entry);
    const from = was(entry) ?? 0;
    const passed = (others: Item[], isPassed: (position: number) => boolean): Item[] =>
      others.filter((other) => isPassed(was(other) ?? from) && (!isFirstMatch || competes(entry, other)));
    const sides = [
      ['before', 'wins', passed(entries.slice(at + 1), (position) => position < from)],
      ['after', 'loses', passed(entries.slice(0, at), (position) => position > from)],
    ] as const;
    const effects = sides.flatMap(([side, fate, others]) => {
      if (others.length === 0) return [];
      const named = others.slice(0, 3).map(({ name, row }) => (row ? `(${name})` : name));
      const all = listed(others.length > 3 ? [...named, `${others.length - 3} more`] : named);
      return `now comes ${side} ${all}${isFirstMatch ? `, so it ${fate} when both apply` : ''}`;
    });
    const effect = effects.join(', and ') || 'has changed places, which makes no difference to the outcome';
    const says = `the ${noun} ${entry.row ? `(${entry.name})` : entry.name} ${effect}`;
    return { topic: entry.topic, kind: 'moved', aspect: `${noun} order ${at}`, says };
  });
}
