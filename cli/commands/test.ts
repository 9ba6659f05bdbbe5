import { onlookerFor, Reach } from '../../engine/coverage/index.ts';
import { runScenario } from '../../engine/scenario/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder, type JourneyFolder } from '../journey-folder.ts';
import type { Outcome, Terminal } from '../terminal.ts';
import type { Tools } from '../test/browser/launch.ts';
import { minimumOf, reportCoverage } from '../test/coverage.ts';
import { type ExploreOptions, type ExploreSettings, exploreSettings } from '../test/explore-options.ts';
import { type Play, playScenarios } from '../test/scenarios.ts';

export interface TestOptions extends ExploreOptions {
  coverage?: boolean;
  min?: string;
  browser?: boolean;
  watch?: boolean;
}

interface Run extends TestOptions {
  minimum: number;
  exploring: ExploreSettings | undefined;
  tools: Tools | undefined;
  stopped: AbortSignal;
}

export async function test(dir: string, options: TestOptions, terminal: Terminal): Promise<Outcome> {
  if (options.min !== undefined && !options.coverage) throw new Error('--min goes with --coverage. Add that too.');
  const minimum = minimumOf(options.min ?? '0');
  const exploring = exploreSettings(options);
  const stopped = options.browser || options.watch ? terminal.stopSignal() : new AbortController().signal;
  const folder = openFolder(dir, terminal);
  const tools = options.browser ? await (await import('../test/browser/launch.ts')).findTools(terminal.env) : undefined;
  const run = { ...options, minimum, exploring, tools, stopped };
  if (!options.watch) return testOnce(folder, run, terminal);

  const { watchFolder } = await import('../test/watch.ts');
  await watchFolder(folder, async () => testOnce(openFolder(dir, terminal), run, terminal), stopped, terminal);
  return 'passed';
}

async function testOnce(folder: JourneyFolder, options: Run, terminal: Terminal): Promise<Outcome> {
  const { minimum, exploring, tools, stopped } = options;
  const compiled = compileFolder(folder, terminal);
  if (compiled === undefined) return 'failed';

  const reach = options.coverage ? new Reach() : undefined;
  const play: Play = (scenario) => runScenario(compiled, scenario, reach && onlookerFor(reach));
  const inBrowser = tools && { subject: compiled, folder, tools, stopped, alongside: reach && play };
  const tally = inBrowser
    ? await (await import('../test/browser/index.ts')).playInBrowser(inBrowser, terminal)
    : await playScenarios(folder, play, terminal);
  const coverage = reach && reportCoverage(folder, reach.targetsIn(compiled.sourceMap()), minimum, terminal);
  if (exploring)
    tally.failed += (await import('../test/explore.ts')).exploreFolder(folder, compiled, exploring, terminal);
  terminal.out(`${tally.passed} passed, ${tally.failed} failed\n`);
  return tally.failed === 0 && coverage !== 'failed' ? 'passed' : 'failed';
}
