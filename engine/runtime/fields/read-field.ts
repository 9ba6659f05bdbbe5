import { isList, isSame, type Json } from '../../expression/json.ts';
import { type FieldPlace, isPlaceOf } from '../model/places.ts';
import { localeOf, valueOf } from '../model/reading.ts';
import { entryOf } from '../model/shown.ts';
import { derived, type World } from '../model/world.ts';
import type { Field } from '../program/blocks.ts';
import type { Entry } from '../state/state.ts';
import { readDate } from './dates.ts';
import { readFiles } from './files.ts';
import { readLookup, standingEntry } from './lookup.ts';
import { readMoney } from './money.ts';
import { offersOf } from './options.ts';
import { readQuantities } from './quantities.ts';
import { EMPTY, MALFORMED, type Reading, readNumber, readText } from './typed.ts';

/** The entry that gives a field this value, for one that a template or a `set` supplies. */
export function entryFor(field: Field, value: Json): Entry {
  return field.type === 'lookup' && value !== null ? { raw: null, chosen: { value } } : { raw: value };
}

/** What the visitor entered, or else what the field follows. */
export const heldEntry = derived((world: World, place: FieldPlace): Entry => {
  const entry = isPlaceOf(place, 'lookup') ? standingEntry(world, place) : entryOf(world, place);
  if (entry) return entry;
  const { block, scope } = place;
  const wasWiped = block.sensitive && world.store.row('secrets', place.key) !== undefined;
  const followed = wasWiped ? undefined : (block.mirrors ?? block.default);
  return entryFor(block, followed ? valueOf(world, followed, scope) : null);
});

/** A field's contents as its type, whether or not it is shown. A repeat's rows are read one field at a time. */
export const readField = derived((world, place: FieldPlace): Reading => {
  const entry = heldEntry(world, place);
  if (isPlaceOf(place, 'lookup')) return readLookup(world, place, entry);
  const { block, scope } = place;
  const { raw } = entry;
  switch (block.type) {
    case 'text':
    case 'textarea':
    case 'email':
    case 'phone':
      return readText(block, raw);
    case 'number':
      return block.money ? readMoney(world, raw) : readNumber(raw, localeOf(world));
    case 'file':
      return { value: readFiles(raw) };
    case 'date': {
      const date = readDate(raw, localeOf(world));
      return date === null || typeof date === 'string' ? { value: date } : MALFORMED;
    }
    case 'checkbox':
      return { value: raw === true };
    case 'checkboxes': {
      const ticked = isList(raw) ? raw : [];
      const offered = offersOf(world, block.options, scope).map(({ value }) => value);
      return { value: offered.filter((value) => ticked.some((each) => isSame(each, value))) };
    }
    case 'quantities':
      return { value: readQuantities(raw, offersOf(world, block.options, scope)) };
    case 'botCheck':
      return typeof raw === 'string' && raw !== '' ? { value: raw } : EMPTY;
    case 'radio':
    case 'select':
    case 'cards':
      if (raw === null) return EMPTY;
      return offersOf(world, block.options, scope).some(({ value }) => isSame(value, raw)) ? { value: raw } : EMPTY;
    default:
      return EMPTY;
  }
});
