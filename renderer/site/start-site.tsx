import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { languageFor } from '../../engine/runtime/language/language.ts';
import { howLoaded, type How } from '../browser/arrival.ts';
import { startBrowserVisit, type BrowserVisit, type Surroundings } from '../browser/browser-visit.ts';
import { crashMessageOf, reportCrash } from '../browser/crashes.ts';
import { createNavigation } from '../browser/navigation.ts';
import { hasResumeLink, resumeFromLink } from '../browser/resume.ts';
import { createTabStorage } from '../browser/storage.ts';
import { Boundary, Failure } from '../page/failure.tsx';
import { Frame } from '../page/frame.tsx';
import { Journey } from '../page/journey.tsx';
import { loadConfig } from './load-config.ts';
import { SITE_IDS, takeOver } from './take-over.ts';

/** Runs a journey that has the whole page to itself, in the element with the id `journey`. */
export async function startSite(journey: CompiledJourney, run?: Surroundings['run']): Promise<void> {
  const { program } = journey;
  const base = pinBase();
  const element = document.getElementById('journey') ?? document.body;
  const storage = createTabStorage(program.id, base.pathname);
  const configFile = document.querySelector<HTMLLinkElement>('link[rel=preload][href="config.json"]');
  const config = configFile ? await loadConfig(configFile.href) : {};
  const resumed = hasResumeLink() ? await resumeFromLink(program, base.href, storage) : undefined;
  if (resumed && 'path' in resumed) history.replaceState(null, '', new URL(`.${resumed.path}`, base));
  const root = createRoot(element);
  let visit: BrowserVisit | null = null;
  let language = languageFor(program);
  let starts = 0;

  function stop(): void {
    visit?.close();
    visit = null;
  }

  function startAgain(): void {
    stop();
    storage.clear();
    location.assign(base);
  }

  function showLanguage(): void {
    language = visit?.view.language() ?? language;
    const page = document.documentElement;
    if (page.lang !== language.locale) Object.assign(page, { lang: language.locale, dir: language.direction });
  }

  const failure = (): ReactNode => (
    <Frame language={language}>
      <Failure language={language} message={crashMessageOf(visit)} onStartAgain={startAgain} />
    </Frame>
  );

  function onError(error: unknown): void {
    if (visit) reportCrash(visit.send, error);
  }

  function start(how: How, brokenLink?: Surroundings['brokenLink']): void {
    try {
      const navigation = createNavigation(base.pathname);
      visit = startBrowserVisit(journey, {
        navigation,
        storage,
        config,
        element,
        how,
        site: base.href,
        brokenLink,
        run,
      });
      visit.subscribe(showLanguage);
      showLanguage();
    } catch (error) {
      console.error(error);
    }
    starts += 1;
    root.render(
      <Boundary key={starts} fallback={failure} onError={onError}>
        {visit ? <Journey visit={visit} idPrefix={SITE_IDS} /> : failure()}
      </Boundary>,
    );
  }

  // Each screen opens at its top, which the browser would undo after Back.
  history.scrollRestoration = 'manual';
  addEventListener('pagehide', stop);
  // While this page lay in the back/forward cache, a later one may have carried the visit on.
  addEventListener('pageshow', (event) => {
    if (event.persisted && visit === null) start('history');
  });
  // A link that differs from the address only in its fragment loads no page.
  addEventListener('hashchange', () => {
    if (hasResumeLink()) location.reload();
  });
  takeOver(element, () => {
    if (!resumed) start(howLoaded());
    else start('reload', 'brokenLink' in resumed ? resumed.brokenLink : undefined);
  });
}

/** A relative base would move with every change of address. */
function pinBase(): URL {
  const url = new URL('./', document.baseURI);
  const base = document.querySelector('base') ?? document.head.appendChild(document.createElement('base'));
  base.href = url.href;
  return url;
}
