import type { Read } from '../../expression/ast.ts';
import { isSame, type Json, member } from '../../expression/json.ts';
import type { Arrival } from '../events.ts';
import { holds } from '../model/reading.ts';
import { OWN_ORIGIN, parseUrl } from '../model/urls.ts';
import { wordingOf } from '../model/wording.ts';
import type { World } from '../model/world.ts';
import { normalPath, required, type ScreenInfo } from '../program/outline.ts';
import { BLANK_STATE, type VisitInfo } from '../state/state.ts';
import { commitAll } from './edits.ts';
import { admit, arrive, setPageQuery } from './navigation.ts';
import { openShell, watchForChat } from './shell.ts';
import { allTasks, dropTask } from './tasks.ts';
import { clearAlarms } from './timers.ts';

function defaultStart(world: World): ScreenInfo {
  return required(world.outline.screens, world.program.start.at(-1)?.go ?? '');
}

/** The visit that this arrival would begin, and whether a row of `start` other than the last chose its screen. */
function prospectiveVisit(world: World, arrival: Arrival): [VisitInfo, boolean] {
  const url = parseUrl(`${OWN_ORIGIN}/${arrival.url.replace(/^\//, '')}`);
  const { visitId: id, referrer, locale, today } = arrival;
  const visit = {
    id,
    referrer,
    locale,
    path: url?.pathname ?? '/',
    query: Object.fromEntries(url?.searchParams ?? []),
  };
  const intercept = ({ from, path }: Read): Json | undefined =>
    from === 'visit'
      ? path.reduce<Json>(member, { ...world.store.state.page, ...visit, pageQuery: visit.query, today })
      : undefined;
  const scope = world.places.screenScope(defaultStart(world));
  const row = world.program.start.slice(0, -1).find(({ when }) => holds(world, when, scope, { intercept }));
  return [{ ...visit, start: row?.go ?? defaultStart(world).id }, row !== undefined];
}

function beginsNewVisit(world: World, arriving: VisitInfo, isByLink: boolean, wanted: ScreenInfo | undefined): boolean {
  const { visit, frozen } = world.store.state;
  if (visit.id === '') return true;
  const hasNewQuery = Object.keys(arriving.query).length > 0 && !isSame(arriving.query, visit.query);
  if (isByLink && hasNewQuery) return true;
  if (!frozen || wanted?.id === frozen.screen) return false;
  return wanted === defaultStart(world) || wanted?.id === visit.start;
}

function beginVisit(world: World, visit: VisitInfo): void {
  const { serial, pageId, today, screen, page, tokens, texts, busySince } = world.store.state;
  for (const task of allTasks(world)) dropTask(world, task);
  clearAlarms(world);
  world.store.replace({ ...BLANK_STATE, visit, serial, pageId, today, page, tokens, texts, busySince });
  if (screen !== '') world.effects.push({ type: 'focus', target: 'heading' });
}

function screenAtAlias({ outline }: World, path: string): ScreenInfo | undefined {
  return outline.screensByAlias.get(path) ?? outline.screensByAlias.get('/*');
}

function beginPage(world: World, { visitId, site = '', outdatedBrowser = false }: Arrival): void {
  world.store.setFact('pageId', visitId);
  world.store.setFact('page', { ...world.store.state.page, site, outdatedBrowser });
}

/** Follows the address bar: to the screen at that path if it is open, and otherwise elsewhere in one redirect. */
export function open(world: World, arrival: Arrival): void {
  const { store } = world;
  const isPageLoad = store.state.pageId === '';
  const how = arrival.how ?? (isPageLoad ? 'load' : 'history');
  if (isPageLoad) beginPage(world, arrival);
  else commitAll(world);
  store.setFact('today', arrival.today);
  store.setFact('notice', null);
  store.setFact('returnTo', isPageLoad ? store.state.returnTo : null);
  const [visit, isByLink] = prospectiveVisit(world, arrival);
  const path = normalPath(visit.path);
  const wanted = world.outline.screensByPath.get(path);
  const current = world.outline.screens.get(store.state.screen);
  const holder = how === 'history' && current?.screen.history === 'hold' ? current : undefined;
  const startsAfresh = world.program.startAfresh === true && how === 'load' && wanted === defaultStart(world);
  const isNewVisit = !holder && (startsAfresh || beginsNewVisit(world, visit, isByLink, wanted));
  if (isNewVisit) beginVisit(world, visit);
  setPageQuery(world, visit.query);
  if (isPageLoad || isNewVisit) openShell(world);
  const screen = admit(world, holder ?? wanted ?? screenAtAlias(world, path));
  if (screen !== wanted) world.effects.push({ type: 'navigate', path: screen.screen.path, replace: !holder });
  arrive(world, screen);
  if (arrival.brokenLink)
    store.setFact('notice', { message: wordingOf(world).savedLink[arrival.brokenLink], tone: 'error' });
  if (isPageLoad) watchForChat(world);
  // A page that has just loaded starts at its top, as any other does.
  if (isPageLoad) world.effects = world.effects.filter(({ type }) => type !== 'focus');
}

export function restart(world: World, visitId: string, replace: boolean): void {
  const start = defaultStart(world);
  const { path } = start.screen;
  beginVisit(world, { ...world.store.state.visit, id: visitId, path, query: {}, start: start.id });
  world.effects.push({ type: 'navigate', path, replace });
  setPageQuery(world, {});
  openShell(world);
  arrive(world, start);
}
