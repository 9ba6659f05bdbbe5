import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { failed, playsOf, type ScenarioResult, type Subject } from '../../../engine/scenario/plays.ts';
import type { Scenario } from '../../../schemas/types.ts';
import { startServer } from '../../../server/start.ts';
import type { JourneyFolder } from '../../journey-folder.ts';
import { withTemporarySite } from '../../temporary-site.ts';
import type { Terminal } from '../../terminal.ts';
import { playScenarios, type Play, type Tally } from '../scenarios.ts';
import { Auditor } from './audit.ts';
import type { Tools } from './launch.ts';
import { play, type Stage } from './play.ts';

const STARTER = fileURLToPath(new URL('page/start-site.ts', import.meta.url));
const VIEWPORT = { width: 1280, height: 800 };

interface BrowserRun {
  subject: Subject;
  folder: JourneyFolder;
  tools: Tools;
  stopped: AbortSignal;
  /** Plays each scenario as well, for what only the headless runner can measure. */
  alongside?: Play;
}

async function resultsOf(stage: Stage, browser: Browser, written: Scenario): Promise<ScenarioResult[]> {
  const results: ScenarioResult[] = [];
  for (const each of playsOf(written)) {
    if (!('scenario' in each)) {
      results.push(each);
      continue;
    }
    const context = await browser.newContext({ viewport: VIEWPORT, reducedMotion: 'reduce' });
    try {
      await play(stage, context, each.scenario);
      results.push({ title: each.title });
    } catch (error) {
      results.push(failed(each.title, error));
    } finally {
      await context.close();
    }
  }
  return results;
}

/** Builds and serves a journey, without its backend, and plays its scenarios on it in Chromium. */
export function playInBrowser(run: BrowserRun, terminal: Terminal): Promise<Tally> {
  const { subject, folder, tools, stopped, alongside } = run;
  return withTemporarySite({ journey: subject.journey, journeyDir: folder.path, starter: STARTER }, async (siteDir) => {
    const server = await startServer({ siteDir, port: 0, dataDir: siteDir });
    let browser: Browser | undefined;
    let closing: Promise<void> | undefined;
    const close = (): void => void (closing ??= browser?.close());
    stopped.addEventListener('abort', close);
    try {
      const launched = await tools.launch();
      browser = launched;
      stopped.throwIfAborted();
      const stage = { subject, origin: server.url, auditor: new Auditor(tools.axe) };
      const playOne: Play = async (scenario) => {
        await alongside?.(scenario);
        return resultsOf(stage, launched, scenario);
      };
      return await playScenarios(folder, playOne, terminal);
    } catch (cause) {
      throw stopped.aborted ? new Error('Stopped before every scenario had run.', { cause }) : cause;
    } finally {
      stopped.removeEventListener('abort', close);
      close();
      await closing;
      await server.close();
    }
  });
}
