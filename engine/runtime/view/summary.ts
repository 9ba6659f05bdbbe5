import { formatDate, print } from '../../expression/evaluate/index.ts';
import { isList, isSame, type Json } from '../../expression/json.ts';
import { readFiles } from '../fields/files.ts';
import { contextOf } from '../fields/labels.ts';
import { lookupText } from '../fields/lookup.ts';
import { moneyText } from '../fields/money.ts';
import { labelOf, offersOf } from '../fields/options.ts';
import { quantityIn } from '../fields/quantities.ts';
import { heldEntry } from '../fields/read-field.ts';
import { numberText, shownText, typedText } from '../fields/typed.ts';
import { RATING_WORDS } from '../language/words/scales.ts';
import { liveValue } from '../model/answers.ts';
import { type FieldPlace, isPlaceOf, type Scope } from '../model/places.ts';
import { localeOf, textOf } from '../model/reading.ts';
import { rowIds, shownFields } from '../model/shown.ts';
import { isOnWayTo, isOpen } from '../model/way.ts';
import type { World } from '../model/world.ts';
import type { ChoiceField } from '../program/blocks.ts';
import type { ScreenInfo } from '../program/outline.ts';
import { wordingOf, wordsOf } from '../model/wording.ts';
import type { SummaryRow } from './types.ts';

function choiceText(world: World, { options, type }: ChoiceField, scope: Scope, value: Json): string {
  const offers = offersOf(world, options, scope);
  const labels = (type === 'checkboxes' && isList(value) ? value : [value]).map((each) => {
    const offer = offers.find((candidate) => isSame(candidate.value, each));
    return offer ? labelOf(world, offer, scope) : typedText(each);
  });
  return labels.join(', ');
}

function answerText(world: World, place: FieldPlace): string {
  const { block, scope } = place;
  const value = liveValue(world, place);
  if (value === null) return '';
  if (isPlaceOf(place, 'lookup')) return lookupText(world, place, heldEntry(world, place)) || typedText(value);
  if (block.type === 'checkbox') return value === true ? wordingOf(world).yes : wordingOf(world).no;
  if (block.type === 'date') return formatDate(print(value), localeOf(world));
  if (block.type === 'phone') return shownText(block, heldEntry(world, place).raw).trim() || print(value);
  if (block.type === 'file')
    return readFiles(value)
      .map(({ name }) => name)
      .join(', ');
  if ('money' in block && typeof value === 'number') return moneyText(world, value);
  if ('scale' in block)
    return wordsOf(world, RATING_WORDS).outOf(
      print(value),
      print(offersOf(world, block.options, scope).at(-1)?.value ?? null),
    );
  if (block.type === 'quantities') {
    return offersOf(world, block.options, scope)
      .filter((offer) => quantityIn(value, offer.value) > 0)
      .map((offer) => `${quantityIn(value, offer.value)} × ${labelOf(world, offer, scope)}`)
      .join(', ');
  }
  if ('options' in block && block.type !== 'lookup') return choiceText(world, block, scope, value);
  return typeof value === 'number' ? numberText(value, localeOf(world)) : typedText(value);
}

function rowsOf(world: World, screen: ScreenInfo): SummaryRow[] {
  const isListed = (place: FieldPlace): boolean =>
    !place.block.sensitive && (place.block.type !== 'repeat' || rowIds(world, place).length === 0);
  return shownFields(world, screen)
    .filter(isListed)
    .map((place) => ({
      key: place.key,
      label: contextOf(world, place) + textOf(world, place.block.label, place.scope),
      answer: answerText(world, place) || null,
      path: world.store.fact('frozen') ? null : screen.screen.path,
    }));
}

export function summaryGroups(
  world: World,
  reader: ScreenInfo,
  only: readonly string[] | undefined,
): { title: string; rows: SummaryRow[] }[] {
  const screens = only
    ? only.flatMap((id) => world.outline.screens.get(id) ?? [])
    : [...world.outline.screens.values()].filter((screen) => screen !== reader && isOnWayTo(world, screen, reader));
  return screens
    .filter((screen) => isOpen(world, screen))
    .map((screen) => ({
      title: textOf(world, screen.screen.title, world.places.screenScope(screen)),
      rows: rowsOf(world, screen),
    }))
    .filter(({ rows }) => rows.length > 0);
}
