import { loadScenarios } from '../../engine/compiler/source/index.ts';
import type { ScenarioResult } from '../../engine/scenario/index.ts';
import type { Scenario } from '../../schemas/types.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { formatFindings, isError, pointAt, shownPath } from '../report/findings.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export type Tally = Record<Outcome, number>;

/** Gives a result for each of a scenario's examples. */
export type Play = (scenario: Scenario) => ScenarioResult[] | Promise<ScenarioResult[]>;

/** Plays each scenario of a folder, and prints how it went. */
export async function playScenarios(folder: JourneyFolder, play: Play, terminal: Terminal): Promise<Tally> {
  const tally = { passed: 0, failed: 0 };
  const record = (outcome: Outcome, title: string): void => {
    tally[outcome] += 1;
    terminal.out(`${outcome === 'passed' ? 'pass' : 'FAIL'}  ${printable(title)}\n`);
  };

  const scenarios = loadScenarios(folder.files);
  for (const { file, scenario, findings, locate } of scenarios) {
    if (findings.some(isError)) record('failed', shownPath(folder, file));
    terminal.out(formatFindings(folder, findings));
    for (const { title, failure } of scenario ? await play(scenario) : []) {
      record(failure ? 'failed' : 'passed', title);
      if (failure) terminal.out(`${pointAt(folder, locate(failure.path), failure.message)}\n`);
    }
  }
  if (scenarios.length === 0) terminal.out(`There are no scenarios in ${shownPath(folder, 'scenarios')}.\n`);
  return tally;
}
