import { runScenario } from '../../engine/scenario/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder } from '../journey-folder.ts';
import type { Outcome, Terminal } from '../terminal.ts';
import { playScenarios } from '../test/scenarios.ts';

export async function test(dir: string, terminal: Terminal): Promise<Outcome> {
  const folder = openFolder(dir, terminal);
  const compiled = compileFolder(folder, terminal);
  if (compiled === undefined) return 'failed';

  const tally = await playScenarios(folder, (scenario) => runScenario(compiled, scenario), terminal);
  terminal.out(`${tally.passed} passed, ${tally.failed} failed\n`);
  return tally.failed === 0 ? 'passed' : 'failed';
}
