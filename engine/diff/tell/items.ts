import type { Item } from '../inventory/item.ts';
import { code } from '../markdown.ts';
import type { Pair } from '../match/pairing.ts';
import { factChanges, summaryOf } from './facts.ts';
import { listChanges } from './lists.ts';
import type { Remark, Said } from './remark.ts';

function saidOf({ before, after }: Pair<Item>): Said[] {
  if (!after) {
    const held = before.kind === 'setting' || before.kind === 'group' ? summaryOf(before) : '';
    return [{ topic: before.topic, kind: 'removed', aspect: '', says: `removed${held}` }];
  }
  const { topic } = after;
  if (!before)
    return [{ topic, kind: 'added', aspect: '', says: `added${summaryOf(after)}` }, ...listChanges(undefined, after)];
  const renamed: Said[] =
    before.id === after.id
      ? []
      : [{ topic, kind: 'renamed', aspect: '', says: `renamed from ${code(before.id ?? '')}` }];
  return [...renamed, ...factChanges(before, after), ...listChanges(before, after)];
}

/** All that differs in the item itself, wherever it stands. */
export function itemRemarks(pair: Pair<Item>): Remark[] {
  return saidOf(pair).map((said) => ({ ...said, about: pair.after ?? pair.before }));
}
