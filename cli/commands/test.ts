import { onlookerFor, Reach } from '../../engine/coverage/index.ts';
import { runScenario } from '../../engine/scenario/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder } from '../journey-folder.ts';
import type { Outcome, Terminal } from '../terminal.ts';
import { minimumOf, reportCoverage } from '../test/coverage.ts';
import { type Play, playScenarios } from '../test/scenarios.ts';

export interface TestOptions {
  coverage?: boolean;
  min?: string;
}

export async function test(dir: string, options: TestOptions, terminal: Terminal): Promise<Outcome> {
  if (options.min !== undefined && !options.coverage) throw new Error('--min goes with --coverage. Add that too.');
  const minimum = minimumOf(options.min ?? '0');
  const folder = openFolder(dir, terminal);
  const compiled = compileFolder(folder, terminal);
  if (compiled === undefined) return 'failed';

  const reach = options.coverage ? new Reach() : undefined;
  const play: Play = (scenario) => runScenario(compiled, scenario, reach && onlookerFor(reach));
  const tally = await playScenarios(folder, play, terminal);
  const coverage = reach && reportCoverage(folder, reach.targetsIn(compiled.sourceMap()), minimum, terminal);
  terminal.out(`${tally.passed} passed, ${tally.failed} failed\n`);
  return tally.failed === 0 && coverage !== 'failed' ? 'passed' : 'failed';
}
