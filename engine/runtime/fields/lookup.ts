import type { Read } from '../../expression/ast.ts';
import { isList, isSame, type Json, member } from '../../expression/json.ts';
import { readAnswer } from '../model/answers.ts';
import type { FieldPlace } from '../model/places.ts';
import { holds, textOf, valueOf } from '../model/reading.ts';
import { entryOf } from '../model/shown.ts';
import { derived, type World } from '../model/world.ts';
import type { LookupField } from '../program/blocks.ts';
import type { Entry, Search } from '../state/state.ts';
import { labelOf, type Offer, offersOf } from './options.ts';
import { EMPTY, MALFORMED, type Reading, typedText } from './typed.ts';

export type LookupPlace = FieldPlace<LookupField>;

/**
 * The answers that the lookup's call mentions. A choice or a search stands only while they stay the same. Only the
 * mentioned part of an answer counts, so that a late suggestion which adds details to one does not empty the next field.
 */
export const basisOf = derived((world, { block, scope }: LookupPlace): Json =>
  block.call.mentions.filter(({ from }) => from === 'answers').map((mention) => readAnswer(world, mention, scope)),
);

export function standingEntry(world: World, place: LookupPlace): Entry | undefined {
  const entry = entryOf(world, place);
  if (entry?.basis === undefined) return entry;
  // Text that was typed before the answers it depends on is not emptied by giving them.
  const isAhead = !entry.chosen && isList(entry.basis) && entry.basis.every((answer) => answer === null);
  return isAhead || isSame(entry.basis, basisOf(world, place)) ? entry : undefined;
}

export function standingSearch(world: World, place: LookupPlace): Search | undefined {
  const search = world.store.row('searches', place.key);
  return search && isSame(search.basis, basisOf(world, place)) ? search : undefined;
}

/** Whether `chooseWhen` has turned the search and the options off. */
export function isPlainBox(world: World, { block, scope }: LookupPlace): boolean {
  return !holds(world, block.chooseWhen, scope);
}

export function demandsChoice(world: World, place: LookupPlace): boolean {
  return place.block.chooseWhen !== undefined && !isPlainBox(world, place);
}

export function allowsFreeText(world: World, place: LookupPlace): boolean {
  if (demandsChoice(world, place)) return false;
  const { freeText, mustChoose } = place.block;
  return freeText !== undefined && !(mustChoose && suggestionsOf(world, place).length > 0);
}

export function readLookup(world: World, place: LookupPlace, entry: Entry): Reading {
  if (entry.chosen) return { value: entry.chosen.value };
  const query = typedText(entry.raw).trim();
  if (query === '') return EMPTY;
  const freeText = allowsFreeText(world, place) ? place.block.freeText : undefined;
  return freeText ? { value: valueOf(world, freeText, place.scope, { locals: { query } }) } : MALFORMED;
}

/** What the field's own latest search found. */
export function suggestionsOf(world: World, place: LookupPlace): Offer[] {
  if (isPlainBox(world, place)) return [];
  const search = standingSearch(world, place);
  const intercept = ({ from, path: [id, ...rest] }: Read): Json | undefined =>
    from === 'results' && id === place.block.call.id ? rest.reduce<Json>(member, search?.result ?? null) : undefined;
  return offersOf(world, place.block.options, place.scope, { intercept, locals: { query: search?.query ?? null } });
}

export function lookupOffers(world: World, place: LookupPlace): Offer[] {
  if (isPlainBox(world, place)) return [];
  return [...suggestionsOf(world, place), ...offersOf(world, place.block.extra, place.scope)];
}

/** The text in the box. A value that came from a template or a `set` has none of its own, and is given its label. */
export function lookupText(world: World, place: LookupPlace, entry: Entry): string {
  if (typeof entry.raw === 'string' || !entry.chosen) return typedText(entry.raw);
  const item = entry.chosen.value;
  const offer = lookupOffers(world, place).find(({ value }) => isSame(value, item));
  if (offer) return labelOf(world, offer, place.scope);
  const whole = place.block.options.find(({ value }) => value.op === 'local' && value.name === 'item');
  return whole ? textOf(world, whole.label, place.scope, { locals: { item } }) : typedText(item);
}
