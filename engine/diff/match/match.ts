import { allBlocks } from '../../describe/contents.ts';
import { writeTemplate } from '../../describe/text.ts';
import { isField } from '../../runtime/program/outline.ts';
import type { Screen } from '../../runtime/program/program.ts';
import { type BlockItem, withDescendants } from '../inventory/blocks.ts';
import type { Item } from '../inventory/item.ts';
import { fingerprint, overlap, remembered, wordsOf } from './likeness.ts';
import { Pairing } from './pairing.ts';

const answersOn = remembered(
  (screen: Screen) =>
    new Set(
      allBlocks(screen.blocks)
        .filter(isField)
        .map(({ id }) => id),
    ),
);

/** A screen with another id is the same one if it keeps its title, a path of its own, or most of its questions. */
export function matchScreens(before: Screen[], after: Screen[]): Pairing<Screen> {
  return new Pairing(before, after)
    .byKey(({ step }) => step)
    .byScore((a, b) => {
      const questions = overlap(answersOn(a), answersOn(b));
      const signs = [
        writeTemplate(a.title) === writeTemplate(b.title),
        a.path === b.path && a.path.length > 1,
        questions > 0.5,
      ];
      return signs.includes(true) ? signs.filter(Boolean).length + questions : 0;
    });
}

const whole: (item: BlockItem) => string = remembered(
  (item: BlockItem) => `${fingerprint(item)}(${item.children.map(whole).join()})`,
);
const contents = remembered((item: BlockItem) => new Set(withDescendants(item).slice(1).map(signOf)));
const signOf = (item: BlockItem | undefined): string => (item ? (item.id ?? item.name) : '');

function likenessOfBlocks(a: BlockItem, b: BlockItem): number {
  const neighbours = [signOf(a.previous) === signOf(b.previous), signOf(a.next) === signOf(b.next)].filter(
    Boolean,
  ).length;
  if (a.kind === 'question') return a.facts.get('label')?.text === b.facts.get('label')?.text ? 1 + neighbours : 0;
  const alike = Math.max(overlap(contents(a), contents(b)), overlap(wordsOf(a), wordsOf(b)));
  const isInPlace = neighbours === 2 && a.id === undefined && a.parent?.kind === b.parent?.kind;
  return alike >= 0.3 || isInPlace ? alike + neighbours / 4 : 0;
}

/** Questions and sections are known by name. Other blocks have none, and are known by what they hold and stand beside. */
export function matchBlocks(
  before: BlockItem[],
  after: BlockItem[],
  screenNow: (id: string) => string,
): Pairing<BlockItem> {
  const onScreen =
    (keyOf: (item: BlockItem) => string | undefined) =>
    (item: BlockItem): string | undefined => {
      const key = keyOf(item);
      return key && `${screenNow(item.screen)} ${key}`;
    };
  const named = ({ kind, id }: BlockItem): string | undefined => id && `${kind} ${id}`;
  return new Pairing(before, after)
    .byKey(onScreen((item) => [signOf(item.parent), signOf(item.previous), signOf(item.next), whole(item)].join('\n')))
    .byKey(onScreen((item) => signOf(item.previous) + whole(item)))
    .byKey(onScreen((item) => signOf(item.next) + whole(item)))
    .byKey(onScreen(whole))
    .byKey(onScreen(named))
    .byKey(named)
    .byKey(whole)
    .byScore((a, b) => (a.kind === b.kind && screenNow(a.screen) === b.screen ? likenessOfBlocks(a, b) : 0));
}

/** Options, rules, branches, actions and the rows of tables. */
export function matchEntries(before: Item[], after: Item[]): Pairing<Item> {
  const conditionOf = ({ name, row }: Item): string | undefined => row?.when && name.slice(row.outcome.length);
  const ofKind = (keyOf: (item: Item) => string | undefined) => (item: Item) => {
    const key = keyOf(item);
    return key && `${item.kind} ${key}`;
  };
  return new Pairing(before, after)
    .byKey(fingerprint)
    .byKey(ofKind(({ id }) => id))
    .byKey(ofKind(conditionOf))
    .byKey(ofKind(({ row, facts }) => row?.outcome ?? (facts.get('label') ?? facts.get('message'))?.text))
    .byScore((a, b) => {
      const alike = a.kind === b.kind && a.kind !== 'option' && a.kind !== 'call' ? overlap(wordsOf(a), wordsOf(b)) : 0;
      return alike >= 0.5 ? alike : 0;
    });
}
