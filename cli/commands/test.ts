import { loadScenarios } from '../../engine/compiler/source/index.ts';
import { runScenario } from '../../engine/scenario/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { formatFindings, isError, pointAt, shownPath } from '../report/findings.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export function test(dir: string, terminal: Terminal): Outcome {
  const folder = openFolder(dir, terminal);
  const compiled = compileFolder(folder, terminal);
  if (compiled === undefined) return 'failed';

  const tally = { passed: 0, failed: 0 };
  const record = (outcome: Outcome, title: string): void => {
    tally[outcome] += 1;
    terminal.out(`${outcome === 'passed' ? 'pass' : 'FAIL'}  ${printable(title)}\n`);
  };

  const scenarios = loadScenarios(folder.files);
  for (const { file, scenario, findings, locate } of scenarios) {
    if (findings.some(isError)) record('failed', shownPath(folder, file));
    terminal.out(formatFindings(folder, findings));
    for (const { title, failure } of scenario ? runScenario(compiled, scenario) : []) {
      record(failure ? 'failed' : 'passed', title);
      if (failure) terminal.out(`${pointAt(folder, locate(failure.path), failure.message)}\n`);
    }
  }
  if (scenarios.length === 0) terminal.out(`There are no scenarios in ${shownPath(folder, 'scenarios')}.\n`);
  terminal.out(`${tally.passed} passed, ${tally.failed} failed\n`);
  return tally.failed === 0 ? 'passed' : 'failed';
}
