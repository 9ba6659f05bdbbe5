import { createRoot } from 'react-dom/client';
import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { startBrowserVisit, type BrowserVisit, type Surroundings } from '../browser/browser-visit.ts';
import { createNavigation } from '../browser/navigation.ts';
import { createTabStorage } from '../browser/storage.ts';
import { Boundary, Failure } from '../page/failure.tsx';
import { Frame } from '../page/frame.tsx';
import { Journey } from '../page/journey.tsx';
import { loadConfig } from './load-config.ts';

/** Runs a journey that has the whole page to itself, in the element with the id `journey`. */
export async function startSite(journey: CompiledJourney, run?: Surroundings['run']): Promise<void> {
  const { program } = journey;
  const base = pinBase();
  const element = document.getElementById('journey') ?? document.body;
  const storage = createTabStorage(program.id, base.pathname);
  const config = await loadConfig(new URL('config.json', base).href);
  const root = createRoot(element);
  let visit: BrowserVisit | null = null;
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

  function start(): void {
    const failure = <Failure onStartAgain={startAgain} />;
    try {
      const navigation = createNavigation(base.pathname);
      visit = startBrowserVisit(journey, { navigation, storage, config, element, run });
    } catch (error) {
      console.error(error);
    }
    starts += 1;
    root.render(
      <Frame key={starts} title={program.title} locale={program.locale}>
        <Boundary fallback={failure}>{visit ? <Journey visit={visit} /> : failure}</Boundary>
      </Frame>,
    );
  }

  // Each screen opens at its top, which the browser would undo after Back.
  history.scrollRestoration = 'manual';
  addEventListener('pagehide', stop);
  // While this page lay in the back/forward cache, a later one may have carried the visit on.
  addEventListener('pageshow', (event) => {
    if (event.persisted && visit === null) start();
  });
  start();
}

/** A relative base would move with every change of address. */
function pinBase(): URL {
  const url = new URL('./', document.baseURI);
  const base = document.querySelector('base') ?? document.head.appendChild(document.createElement('base'));
  base.href = url.href;
  return url;
}
