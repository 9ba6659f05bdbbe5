import { isSame } from '../../expression/json.ts';
import { basisOf } from '../fields/lookup.ts';
import { isPlaceOf, type Place, type Scope } from '../model/places.ts';
import type { Extras } from '../model/reading.ts';
import { isOnShow } from '../model/surfaces.ts';
import { urlOf } from '../model/urls.ts';
import { furthestScreen, isOpen, isSideTrip } from '../model/way.ts';
import type { World } from '../model/world.ts';
import type { Url } from '../program/actions.ts';
import { required, type ScreenInfo } from '../program/outline.ts';
import { rowOf } from '../state/state.ts';
import { wordingOf } from '../model/wording.ts';
import { closeAllDialogs } from './dialogs.ts';
import { freezeWayTo } from './freeze.ts';
import { logEvent } from './logging.ts';
import { wipeHeldSecrets } from './secrets.ts';
import { enterStep, pinSectionOf } from './sections.ts';
import { clearAlarms } from './timers.ts';

/** The screen that asking for `wanted` leads to. */
export function admit(world: World, wanted: ScreenInfo | undefined): ScreenInfo {
  return wanted && !world.store.state.frozen && isOpen(world, wanted) ? wanted : furthestScreen(world);
}

function baseLookupsSetInAdvance(world: World, screen: ScreenInfo): void {
  for (const [key, entry] of Object.entries(rowOf(world.store.state.entries, screen.id) ?? {})) {
    const place = entry.chosen && entry.basis === undefined && world.places.at(key);
    if (place && isPlaceOf(place, 'lookup')) {
      world.store.setEntry(screen.id, key, { ...entry, basis: basisOf(world, place) });
    }
  }
}

/** Makes an open screen the current one. The address bar is the caller's concern. */
export function arrive(world: World, screen: ScreenInfo): void {
  const { store } = world;
  world.probe?.arrived(screen.id);
  if (store.state.screen !== screen.id) {
    if (store.state.screen !== '') world.effects.push({ type: 'focus', target: 'heading' });
    store.clearTable('pinned');
    store.clearTable('stays');
    store.clearTable('ruleFaults');
    clearAlarms(world, 'focus');
    store.setFact('screen', screen.id);
  }
  closeAllDialogs(world);
  if (screen.screen.main && !isSideTrip(world, screen)) store.setFact('lastMain', screen.id);
  logEvent(world, 'screen', screen.id, null);
  if (store.state.returnTo === screen.id) store.setFact('returnTo', null);
  store.clearTable('entered');
  baseLookupsSetInAdvance(world, screen);
  wipeHeldSecrets(world, screen);
  if (screen.screen.final && !store.state.frozen) freezeWayTo(world, screen);
  enterStep(world, required(world.outline.steps, screen.id));
}

export function moveTo(world: World, screen: ScreenInfo, replace: boolean): void {
  if (screen.id === world.store.state.screen) return;
  const { path, history } = screen.screen;
  world.effects.push({ type: 'navigate', path, replace: replace || history === 'replace' });
  setPageQuery(world, {});
  arrive(world, screen);
}

export function setPageQuery(world: World, pageQuery: Record<string, string>): void {
  const { page } = world.store.state;
  if (!isSame(page.pageQuery, pageQuery)) world.store.setFact('page', { ...page, pageQuery });
}

export function goTo(world: World, wanted: ScreenInfo, replace = false): void {
  closeAllDialogs(world);
  moveTo(world, admit(world, wanted), replace);
}

/** After a submit. A visitor who came from a summary goes back to it, by way of any screen that is now incomplete. */
export function goOnTo(world: World, next: ScreenInfo, replace: boolean): void {
  const summary = world.outline.screens.get(world.store.state.returnTo ?? '');
  if (!summary) {
    goTo(world, next, replace);
    return;
  }
  const target = admit(world, summary);
  // A change may have led away from the summary for good, and only a submit may end the visit.
  goTo(world, target === summary || !target.screen.final ? target : next, replace);
}

export function reveal(world: World, place: Place): void {
  if (!isOnShow(world, place.scope.screen)) return;
  pinSectionOf(world, place);
  world.effects.push({ type: 'focus', target: { key: place.key } });
}

export function changeAnswer(world: World, place: Place): void {
  const from = world.store.state.screen;
  if (admit(world, place.scope.screen) !== place.scope.screen) return;
  goTo(world, place.scope.screen);
  if (from !== place.scope.screen.id) world.store.setFact('returnTo', from);
  reveal(world, place);
}

export function leave(world: World, target: Url, scope: Scope, extras?: Extras): void {
  const url = urlOf(world, target, 'follow', scope, extras);
  if (url === null) world.store.setFact('notice', { message: wordingOf(world).failures.blocked, tone: 'error' });
  else world.effects.push({ type: 'leave', url });
}
