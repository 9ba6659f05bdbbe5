import { isSame, type Json } from '../../expression/json.ts';
import { basisOf, lookupOffers, type LookupPlace } from '../fields/lookup.ts';
import { labelOf, type Offer } from '../fields/options.ts';
import { readField } from '../fields/read-field.ts';
import { faultOf } from '../fields/validity.ts';
import { liveValue } from '../model/answers.ts';
import { type FieldPlace, isPlaceOf } from '../model/places.ts';
import { entryOf, MAX_ROWS, rowIds } from '../model/shown.ts';
import { surfacesOnShow } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import type { RepeatField } from '../program/blocks.ts';
import { keepOffer } from '../service/offers.ts';
import { type Entry, rowOf } from '../state/state.ts';
import { forgetRow, writeEntry } from './assign.ts';
import { startProof } from './bot-check.ts';
import { queueChange } from './changes.ts';
import { logFieldAfterPause } from './logging.ts';
import { cancelSearch, holdCommitForSearch, searchAfterTyping, selectAutomatically } from './search.ts';
import { pinSectionOf } from './sections.ts';

const TYPED_INTO: readonly string[] = ['text', 'textarea', 'email', 'phone', 'number', 'date', 'lookup'];

/** Stores an edit. Its `onChange` waits for `finishEdit`. */
function beginEdit(world: World, place: FieldPlace, entry: Entry): void {
  const { block } = place;
  const before = entryOf(world, place);
  const needsFinishing = block.onChange ?? block.mirrors ?? block.type === 'lookup';
  const editing = needsFinishing && (before?.editing ?? { previous: liveValue(world, place), undo: before ?? null });
  pinSectionOf(world, place);
  logFieldAfterPause(world, place);
  writeEntry(world, place, editing ? { ...entry, editing } : entry);
  if (rowOf(world.store.state.flagged, place.key) && faultOf(world, place) === null) {
    world.store.setRow('flagged', place.key, undefined);
  }
}

export function finishEdit(world: World, place: FieldPlace): void {
  const stored = entryOf(world, place);
  if (!stored?.editing) return;
  // Text that cannot be read is not yet an edit of what is mirrored: it stays, to be put right.
  if (place.block.mirrors && readField(world, place).isMalformed) return;
  const { editing, ...entry } = stored;
  world.store.setEntry(place.scope.screen.id, place.key, entry);
  queueChange(world, place, editing.previous, { entry, undo: editing.undo });
}

/** An edit that is whole at once, such as a click. */
export function edit(world: World, place: FieldPlace, entry: Entry): void {
  beginEdit(world, place, entry);
  finishEdit(world, place);
}

export function input(world: World, place: FieldPlace, raw: Json): void {
  if (isPlaceOf(place, 'lookup')) {
    beginEdit(world, place, { raw, basis: basisOf(world, place) });
    searchAfterTyping(world, place);
  } else if (isPlaceOf(place, 'botCheck')) {
    if (raw === true) startProof(world, place);
  } else if (TYPED_INTO.includes(place.block.type)) {
    beginEdit(world, place, { raw });
  } else if (place.block.type !== 'repeat' && place.block.type !== 'file') {
    edit(world, place, { raw });
  }
}

/** A suggestion that was taken while the visitor typed is spelt out once they have left the field. */
function spellOutChoice(world: World, place: LookupPlace): void {
  const entry = entryOf(world, place);
  const offer = entry?.chosen && lookupOffers(world, place).find(({ value }) => isSame(value, entry.chosen?.value));
  const raw = offer && labelOf(world, offer, place.scope);
  if (entry && raw && raw !== entry.raw) world.store.setEntry(place.scope.screen.id, place.key, { ...entry, raw });
}

export function commit(world: World, place: FieldPlace): void {
  if (isPlaceOf(place, 'lookup') && place.block.autoSelect === 'atOnce') spellOutChoice(world, place);
  if (!entryOf(world, place)?.editing) return;
  if (isPlaceOf(place, 'lookup') && (place.block.autoSelect ?? place.block.mustChoose)) {
    if (holdCommitForSearch(world, place)) return;
    if (place.block.autoSelect) selectAutomatically(world, place, 'left');
  }
  finishEdit(world, place);
}

export function commitAll(world: World): void {
  const { entries } = world.store.state;
  for (const [key, entry] of surfacesOnShow(world).flatMap(({ id }) => Object.entries(rowOf(entries, id) ?? {}))) {
    const place = (entry.editing ?? entry.chosen) && world.places.fieldAt(key);
    if (place) commit(world, place);
  }
}

/** Without `text`, the box shows the option's label. */
export function takeOffer(world: World, place: LookupPlace, offer: Offer, text?: string): void {
  keepOffer(world, place);
  const raw = text ?? labelOf(world, offer, place.scope);
  cancelSearch(world, place);
  edit(world, place, { raw, chosen: { value: offer.value }, basis: basisOf(world, place) });
}

export function choose(world: World, place: LookupPlace, value: Json): void {
  const offer = lookupOffers(world, place).find((each) => isSame(each.value, value));
  if (offer) takeOffer(world, place, offer);
}

export function canAddRow(world: World, place: FieldPlace<RepeatField>): boolean {
  return !place.block.count && rowIds(world, place).length < Math.min(place.block.max ?? MAX_ROWS, MAX_ROWS);
}

export function canRemoveRow(world: World, place: FieldPlace<RepeatField>): boolean {
  return !place.block.count && rowIds(world, place).length > place.block.min;
}

export function addRow(world: World, place: FieldPlace<RepeatField>): void {
  if (canAddRow(world, place)) edit(world, place, { raw: [...rowIds(world, place), `r${world.store.nextId()}`] });
}

export function removeRow(world: World, place: FieldPlace<RepeatField>, id: string): void {
  const ids = rowIds(world, place);
  if (!canRemoveRow(world, place) || !ids.includes(id)) return;
  edit(world, place, { raw: ids.filter((each) => each !== id) });
  // An `onChange` may fail and bring the row back.
  if (!place.block.onChange) forgetRow(world, place, id);
}
