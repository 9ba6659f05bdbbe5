import {
  startVisit,
  type CompiledJourney,
  type JsonObject,
  type PageEffect,
  type Program,
  type View,
  type Visit,
  type VisitOptions,
} from '../../engine/runtime/index.ts';
import { sendFileTo } from '../blocks/file/send-file.ts';
import { Uploads, type SendFile } from '../blocks/file/uploads.ts';
import { watchActivity } from './activity.ts';
import { isOutdatedBrowser, type How } from './arrival.ts';
import { findChat } from './chat.ts';
import { clock } from './clock.ts';
import { watchCrashes } from './crashes.ts';
import { DrawnEffects } from './drawn-effects.ts';
import { watchFunnel, type Funnel } from './funnel.ts';
import { holdCommits } from './hold-commits.ts';
import { preferredLanguages, rememberLanguage } from './language.ts';
import type { Navigation } from './navigation.ts';
import { newId } from './new-id.ts';
import type { TabStorage } from './storage.ts';
import { ignoreStrayClicks } from './stray-clicks.ts';
import { transport } from './transport.ts';

/** A visit joined to the browser: all that the components know of the world. */
export interface BrowserVisit {
  program: Program;
  view: View;
  send: Visit['send'];
  subscribe: Visit['subscribe'];
  watch: Visit['watch'];
  navigation: Pick<Navigation, 'url' | 'href' | 'goBackTo'>;
  effects: DrawnEffects;
  uploads: Uploads;
  close: () => void;
}

export interface Surroundings {
  navigation: Navigation;
  storage: TabStorage;
  config: JsonObject;
  how: How;
  /** The journey's own address, ending in a slash. */
  site: string;
  /** The address of its server, if that is not `site`. */
  server?: string;
  locale?: string;
  /** The page, and any error that nothing catches in it, is a host's. */
  isEmbedded?: boolean;
  /** Stands in for the server that takes uploads. */
  sendFile?: SendFile;
  brokenLink?: VisitOptions['brokenLink'];
  /** Where `journey:log` events are dispatched. They bubble. */
  element: HTMLElement;
  /** Stands in for `startVisit`, for a host that supplies ports of its own. */
  run?: typeof startVisit;
}

export function startBrowserVisit(journey: CompiledJourney, surroundings: Surroundings): BrowserVisit {
  const { navigation, storage, config, element, how, site, locale, brokenLink, run = startVisit } = surroundings;
  const { server = site, sendFile = sendFileTo(server) } = surroundings;
  const effects = new DrawnEffects();
  // A visit may leave as it starts, before there is one.
  let funnel: Funnel | undefined = undefined;

  function perform(effect: PageEffect): void {
    if (effect.type === 'navigate') navigation.go(effect.path, effect.replace);
    else if (effect.type === 'leave') {
      funnel?.leave();
      location.assign(effect.url);
    } else if (effect.type === 'reload') location.reload();
    else if (effect.type === 'log') {
      const detail = { event: effect.event, data: effect.data };
      // Later, so that a listener that calls back never finds the engine in the middle of a step.
      queueMicrotask(() => element.dispatchEvent(new CustomEvent('journey:log', { detail, bubbles: true })));
    } else effects.add(effect);
  }

  const visit = run(
    journey,
    { transport: (request, done) => transport(request, done, server), clock, storage, chat: findChat, newId, perform },
    {
      url: navigation.url(),
      referrer: document.referrer,
      languages: preferredLanguages(journey.program),
      locale,
      config,
      how,
      site,
      brokenLink,
      outdatedBrowser: isOutdatedBrowser(),
    },
  );
  const stopListening = navigation.listen(visit.open);
  const closing = new AbortController();
  funnel = watchFunnel(journey.program, visit, server, closing.signal);
  ignoreStrayClicks(element, closing.signal);
  rememberLanguage(journey.program, visit, closing.signal);
  if (!surroundings.isEmbedded) watchCrashes(visit.send, closing.signal);
  if (journey.program.shell?.idle.length) watchActivity(() => visit.send({ type: 'activity' }), closing.signal);
  // `pagehide` can be too late: a page that the back/forward cache restores may read the storage before it.
  addEventListener('beforeunload', () => visit.save(), { signal: closing.signal });

  return {
    program: journey.program,
    view: visit.view,
    send: holdCommits(visit.send, closing.signal),
    subscribe: visit.subscribe,
    watch: visit.watch,
    navigation,
    effects,
    uploads: new Uploads(visit, sendFile, closing.signal),
    close() {
      closing.abort();
      stopListening();
      visit.close();
    },
  };
}
