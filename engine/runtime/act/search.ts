import type { Json } from '../../expression/json.ts';
import {
  basisOf,
  demandsChoice,
  isPlainBox,
  type LookupPlace,
  standingEntry,
  standingSearch,
  suggestionsOf,
} from '../fields/lookup.ts';
import { labelOf } from '../fields/options.ts';
import { typedText } from '../fields/typed.ts';
import { isPlaceOf } from '../model/places.ts';
import { isOnShow, surfacesOnShow } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import type { Action } from '../program/actions.ts';
import { rowOf } from '../state/state.ts';
import type { Task } from '../state/task.ts';
import { finishEdit, takeOffer } from './edits.ts';
import { allTasks, dropTask, startTask, updateTask } from './tasks.ts';

function searchTaskOf(world: World, place: LookupPlace): Task | undefined {
  return allTasks(world).find(({ kind, key }) => kind === 'search' && key === place.key);
}

function queryOf(world: World, place: LookupPlace): string {
  const entry = standingEntry(world, place);
  return entry?.chosen ? '' : typedText(entry?.raw ?? null).trim();
}

export function cancelSearch(world: World, place: LookupPlace): void {
  const task = searchTaskOf(world, place);
  if (!task) return;
  dropTask(world, task);
  world.store.setRow('searches', place.key, undefined);
}

function startSearch(world: World, place: LookupPlace, delayMs: number): void {
  // The last list stays up until the new one comes, rather than flickering at every key.
  const result = standingSearch(world, place)?.result ?? null;
  const query = queryOf(world, place);
  cancelSearch(world, place);
  if (query.length < place.block.minLength || isPlainBox(world, place)) {
    world.store.setRow('searches', place.key, undefined);
    return;
  }
  const pause: Action[] = delayMs > 0 ? [{ do: 'wait', ms: { op: 'literal', value: delayMs } }] : [];
  const actions: Action[] = [...pause, { do: 'call', call: place.block.call }];
  world.store.setRow('searches', place.key, { query, basis: basisOf(world, place), result, status: 'searching' });
  startTask(world, place.info.step, { kind: 'search', key: place.key, actions, locals: { query } });
}

export function searchAfterTyping(world: World, place: LookupPlace): void {
  startSearch(world, place, place.block.debounceMs);
}

/** Searches for the text in the box at once, unless that search has been made already. */
export function searchNow(world: World, place: LookupPlace): void {
  const search = standingSearch(world, place);
  const isDebouncing = searchTaskOf(world, place)?.wait?.for === 'timer';
  // A visitor who is sent back to the field gets a fresh list.
  const isStale =
    search?.status === 'failed' || (search?.status === 'done' && rowOf(world.store.state.flagged, place.key));
  const isCurrent = search?.query === queryOf(world, place) && !isStale;
  const keepsChoice = standingEntry(world, place)?.chosen && place.block.minLength > 0;
  if (isDebouncing || !(isCurrent || keepsChoice)) startSearch(world, place, 0);
}

/** An outage fails every lookup that was typed in, so trying again covers them all. */
export function retrySearches(world: World): void {
  for (const [key, { status }] of Object.entries(world.store.state.searches)) {
    const place = status === 'failed' && world.places.at(key);
    if (!place || !isPlaceOf(place, 'lookup') || !isOnShow(world, place.scope.screen)) continue;
    startSearch(world, place, 0);
    holdCommitForSearch(world, place);
  }
}

/** Searches for text that was typed before its lookup's `chooseWhen` held, and says whether there was any. */
export function searchForEarlyText(world: World): boolean {
  const { entries } = world.store.state;
  const surfaces = surfacesOnShow(world).filter(({ lookups }) => lookups.length > 0);
  for (const [key, entry] of surfaces.flatMap(({ id }) => Object.entries(rowOf(entries, id) ?? {}))) {
    const place = entry.basis !== undefined && !entry.chosen && world.places.fieldAt(key);
    if (!place || !isPlaceOf(place, 'lookup') || !demandsChoice(world, place) || standingSearch(world, place)) continue;
    if (queryOf(world, place).length < Math.max(place.block.minLength, 1)) continue;
    startSearch(world, place, 0);
    if (!entry.editing) holdCommitForSearch(world, place);
    return true;
  }
  return false;
}

/** Whether a search is under way, in which case leaving the field takes effect when it ends. */
export function holdCommitForSearch(world: World, place: LookupPlace): boolean {
  if (searchTaskOf(world, place)?.wait?.for === 'timer') startSearch(world, place, 0);
  const task = searchTaskOf(world, place);
  if (task) updateTask(world, task, { holdsCommit: true });
  return task !== undefined;
}

const comparable = (text: string): string => text.toLowerCase().replace(/[\s,.]/g, '');

/** Takes the one suggestion that matches exactly or, at once or when the visitor has left the field, the only suggestion. */
export function selectAutomatically(world: World, place: LookupPlace, visitor: 'typing' | 'left'): void {
  const query = queryOf(world, place);
  if (query === '' || standingSearch(world, place)?.status !== 'done') return;
  const offers = suggestionsOf(world, place);
  const exact = offers.filter((offer) => comparable(labelOf(world, offer, place.scope)) === comparable(query));
  const candidates = exact.length === 0 && (visitor === 'left' || place.block.autoSelect === 'atOnce') ? offers : exact;
  if (candidates.length !== 1 || !candidates[0]) return;
  // Text is never rewritten under the caret.
  const typed = visitor === 'typing' ? typedText(standingEntry(world, place)?.raw ?? null) : undefined;
  takeOffer(world, place, candidates[0], typed);
}

export function recordSearch(world: World, key: string, result: Json): void {
  const search = rowOf(world.store.state.searches, key);
  if (search) world.store.setRow('searches', key, { ...search, result, status: 'done' });
  const retry = world.store.state.notice?.retry;
  if (retry?.kind === 'search' && retry.key === key) world.store.setFact('notice', null);
}

export function endSearch(world: World, task: Task): void {
  const place = world.places.at(task.key ?? '');
  if (!place || !isPlaceOf(place, 'lookup')) return;
  const search = rowOf(world.store.state.searches, place.key);
  if (search?.status === 'searching') {
    world.store.setRow('searches', place.key, { ...search, result: null, status: 'failed' });
  }
  if (place.block.autoSelect) selectAutomatically(world, place, task.holdsCommit ? 'left' : 'typing');
  if (task.holdsCommit) finishEdit(world, place);
}
