import type { Item, List } from '../inventory/item.ts';
import { code } from '../markdown.ts';
import { matchEntries } from '../match/match.ts';
import { factChanges, NAMED_BY, summaryOf } from './facts.ts';
import { orderChanges } from './order.ts';
import type { Said } from './remark.ts';

function nameIn({ isFirstMatch, entries }: List, { name, row }: Item): string {
  return isFirstMatch && entries.length > 1 && !row?.when ? `otherwise ${name}` : name;
}

/** An entry whose name is what has changed is known by its value, if it has one. */
function entryName(noun: string, was: Item, is: Item, aspect: string): string {
  if (!NAMED_BY.includes(aspect) || is.name === was.name) return `the ${noun} ${is.name}`;
  const value = aspect === 'label' ? is.facts.get('value') : undefined;
  return value ? `the ${noun} with the value ${code(value.text)}` : `one ${noun}`;
}

function entryChanges(before: List, after: List): Said[] {
  const { noun, entries } = after;
  const pairing = matchEntries(before.entries, entries);
  const edits = pairing.pairs().flatMap(({ before: was, after: is }, index): Said[] => {
    const aspect = `${noun} ${index}`;
    if (!is) return [{ topic: was.topic, kind: 'removed', aspect, says: `removed ${noun}: ${nameIn(before, was)}` }];
    const { topic } = is;
    const within =
      (earlier: Item) =>
      (said: Said): Said => ({
        ...said,
        aspect: `${aspect} ${said.aspect}`,
        says: `for ${entryName(noun, earlier, is, said.aspect)}, ${said.says}`,
      });
    if (!was) {
      const place = is.row && entries.length > 1 ? ` (${entries.indexOf(is) + 1} of ${entries.length})` : '';
      const says = `new ${noun}${place}: ${nameIn(after, is)}${summaryOf(is)}`;
      return [{ topic, kind: 'added', aspect, says }, ...listChanges(undefined, is).map(within(is))];
    }
    if (is.row) {
      const says = `changed ${noun}: ${nameIn(after, is)} (was: ${nameIn(before, was)})`;
      return is.name === was.name
        ? []
        : [{ topic: was.topic === 'requests' ? was.topic : topic, kind: 'changed', aspect, says }];
    }
    return [...factChanges(was, is), ...listChanges(was, is)].map(within(was));
  });
  return [...edits, ...orderChanges(before.entries, after, pairing)];
}

/** With no `before`, every entry is new. */
export function listChanges(before: Item | undefined, after: Item): Said[] {
  return [...new Map([...(before?.lists ?? []), ...after.lists])].flatMap(([key, list]) => {
    const empty = { ...list, entries: [] };
    return entryChanges(before?.lists.get(key) ?? empty, after.lists.get(key) ?? empty);
  });
}
