import { isList, isObject, type Json } from '../../expression/json.ts';
import { standingEntry } from '../../runtime/fields/lookup.ts';
import { readField } from '../../runtime/fields/read-field.ts';
import { liveValue } from '../../runtime/model/answers.ts';
import { type FieldPlace, isPlaceOf } from '../../runtime/model/places.ts';
import { entryOf, isShown } from '../../runtime/model/shown.ts';
import { isOpen } from '../../runtime/model/way.ts';
import type { World } from '../../runtime/model/world.ts';
import { MASK } from '../secrets.ts';
import { answerInWords } from './names.ts';

/** What has become of a field's answer. `words` are masked if it is sensitive. */
export type Standing =
  { is: 'live'; words: string } | { is: 'set aside'; words: string; because: string } | { is: 'wiped' | 'unanswered' };

function isBlank(raw: Json): boolean {
  if (isList(raw)) return raw.length === 0;
  return isObject(raw) ? Object.values(raw).every(isBlank) : raw === null || raw === '' || raw === false;
}

function whySetAside(world: World, place: FieldPlace): string {
  const { screen } = place.scope;
  if (!isOpen(world, screen)) return `its ${screen.kind} is closed`;
  if (!isShown(world, place)) return 'its field is hidden';
  if (readField(world, place).isMalformed)
    return place.block.type === 'lookup' ? 'no suggestion was chosen' : 'it cannot be read';
  if (isPlaceOf(place, 'lookup') && !standingEntry(world, place)) return 'an answer that its search uses has changed';
  return 'options' in place.block ? 'its option is no longer on offer' : 'it cannot be read';
}

export function standingOf(world: World, place: FieldPlace): Standing {
  const { sensitive } = place.block;
  const inWords = (value: Json): string => (sensitive ? MASK : answerInWords(world, place, value));
  const live = liveValue(world, place);
  if (live !== null && !(isList(live) && live.length === 0)) return { is: 'live', words: inWords(live) };
  const entry = entryOf(world, place);
  const held = entry ? (entry.raw ?? entry.chosen?.value ?? null) : null;
  if (isBlank(held) || (typeof held === 'string' && held.trim() === ''))
    return { is: world.store.row('secrets', place.key) ? 'wiped' : 'unanswered' };
  return { is: 'set aside', words: inWords(held), because: whySetAside(world, place) };
}
