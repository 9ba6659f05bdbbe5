import type { Fact, Item } from '../inventory/item.ts';
import { aroundDifference } from '../markdown.ts';
import type { Said } from './remark.ts';

/** The facts that an item's name may be made of. */
export const NAMED_BY = ['label', 'text', 'title', 'test', 'source', 'delay'];

function changeOf(label: string, before: Fact | undefined, after: Fact | undefined): string | undefined {
  if (before?.text === after?.text) return undefined;
  const otherwise = (after ?? before)?.otherwise;
  if (otherwise !== undefined) {
    const says = `now ${after?.text ?? otherwise}`;
    const isObvious = (!before || !after) && otherwise.startsWith('not ');
    return isObvious ? says : `${says} (was ${before?.text ?? otherwise})`;
  }
  if (!before) return after && `added the ${label} ${withValue(label, after)}`;
  if (!after) return `removed the ${label} ${withValue(label, before)}`;
  const [was, is] = aroundDifference(before.text, after.text);
  return `the ${label} is now ${after.write(is)} (was ${before.write(was)})`;
}

/** A label that ends in a key's name needs something between that and the value. */
const withValue = (label: string, { write, text }: Fact): string =>
  label.endsWith('`') ? `= ${write(text)}` : write(text);

/** Whether an empty object has keys in the other version, each of which is told. */
function isFilledIn(label: string, fact: Fact | undefined, other: Item): boolean {
  const start = label.endsWith('`') ? `${label.slice(0, -1)}.` : `${label} key `;
  return fact?.text === '{}' && [...other.facts.keys()].some((each) => each.startsWith(start));
}

export function factChanges(before: Item, after: Item): Said[] {
  return [...new Set([...after.facts.keys(), ...before.facts.keys()])].flatMap((label): Said[] => {
    const [was, is] = [before.facts.get(label), after.facts.get(label)];
    if ((!is && isFilledIn(label, was, after)) || (!was && isFilledIn(label, is, before))) return [];
    const says = changeOf(label, was, is);
    const topic = (is ?? was)?.topic;
    return says && topic ? [{ topic, kind: 'changed', aspect: label, says }] : [];
  });
}

/** What is so of a new item, less what its name already says. */
export function summaryOf({ name, facts }: Item): string {
  const said = [...facts].flatMap(([label, fact]) => {
    if (fact.otherwise !== undefined) return fact.text;
    const isInName = NAMED_BY.includes(label) && name.includes(fact.write(fact.text));
    return isInName ? [] : `${label} ${withValue(label, fact)}`;
  });
  return said.length === 0 ? '' : ` (${said.join('; ')})`;
}
