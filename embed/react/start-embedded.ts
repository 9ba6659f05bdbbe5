import { startVisit, type JsonObject, type Ports, type Program } from '../../engine/runtime/index.ts';
import type { How } from '../../renderer/browser/arrival.ts';
import { startBrowserVisit, type BrowserVisit } from '../../renderer/browser/browser-visit.ts';
import { hasResumeLink, resumeFromLink } from '../../renderer/browser/resume.ts';
import { createTabStorage } from '../../renderer/browser/storage.ts';
import type { Contents } from '../contents.ts';
import { serverAddress } from '../server-address.ts';
import { addressedView, addressesFor } from './addresses.ts';
import { watchAttention } from './attention.ts';
import { memoryNavigation, prefixOf, routerNavigation, type HostNavigation } from './navigation.ts';
import type { JourneyProps } from './props.ts';
import { reportProgress } from './report-progress.ts';

export interface Embedding {
  /** The latest, for the callbacks and the router. */
  props: () => JourneyProps;
  element: HTMLElement;
  /** Its place in the tab's storage. */
  place: string;
  how: How;
  /** Whether to forget the stored visit, and go to the start. */
  isAfresh: boolean;
  until: AbortSignal;
}

export interface EmbeddedVisit {
  visit: BrowserVisit;
  navigation: HostNavigation;
}

/** Starts a visit inside a host's page. Gives nothing if `until` comes first. */
export async function startEmbedded(journey: Contents, embedding: Embedding): Promise<EmbeddedVisit | undefined> {
  const { props, element, place, how, isAfresh, until } = embedding;
  const { program } = journey;
  const { router, config = {}, locale, server: given } = props();
  const site = new URL(
    router ? `${router.href?.(prefixOf(router.base)) ?? prefixOf(router.base)}/` : './',
    location.href,
  );
  const server = given === undefined ? undefined : serverAddress(given, location.href);
  const addresses = addressesFor(journey.assets, site.href, server ?? site.href);
  const storage = createTabStorage(program.id, place);
  if (isAfresh) storage.clear();

  const isResuming = server !== undefined && program.server?.saves === true && hasResumeLink();
  const resumed = isResuming ? await resumeFromLink(program, server, storage) : undefined;
  if (until.aborted) return undefined;
  const navigation = router ? routerNavigation(() => props().router ?? router) : inMemory(program, place, how);
  if (resumed && 'path' in resumed) navigation.go(resumed.path, true);
  else if (isAfresh) navigation.go('/', true);
  const isAttended = watchAttention(element, until);

  const inHost = (ports: Ports): Ports => ({
    ...ports,
    transport: (request, done) =>
      ports.transport(request.device ? request : { ...request, url: addresses.toFetch(request.url) }, done),
    perform(effect) {
      if (effect.type === 'log') queueMicrotask(() => props().onLog?.({ event: effect.event, data: effect.data }));
      if (effect.type === 'leave') ports.perform({ ...effect, url: addresses.toFollow(effect.url) });
      // The page is not ours to reload, and the visitor has been told that the server has a newer journey.
      else if (effect.type !== 'reload' && (effect.type !== 'focus' || isAttended())) ports.perform(effect);
    },
  });

  const visit = startBrowserVisit(journey, {
    navigation,
    storage,
    config: config as JsonObject,
    element,
    how: resumed ? 'reload' : how,
    site: site.href,
    server,
    locale,
    isEmbedded: true,
    brokenLink: resumed && 'brokenLink' in resumed ? resumed.brokenLink : undefined,
    run(_, ports, options) {
      const started = startVisit(journey, inHost(ports), options);
      reportProgress(journey, started, props);
      addEventListener('pagehide', started.save, { signal: until });
      return { ...started, view: addressedView(started.view, addresses) };
    },
  });
  until.addEventListener('abort', visit.close);
  return { visit, navigation };
}

/** The screen is stored in place of an address. It reads the query of the host's page. */
function inMemory(program: Program, place: string, how: How): HostNavigation {
  const stored = createTabStorage(program.id, `${place}:path`);
  const path = stored.read() ?? '/';
  const isOver = program.startAfresh === true || program.screens.some((each) => each.final && each.path === path);
  return memoryNavigation((how === 'load' && isOver ? '/' : path) + location.search, (next) =>
    stored.write(next.replace(/[?#].*/s, '')),
  );
}
