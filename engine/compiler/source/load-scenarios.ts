import type { Scenario } from '../../../schemas/types.ts';
import type { Finding, Locate } from '../finding.ts';
import type { JourneyFiles } from './files.ts';
import { listFolder } from './folders.ts';
import { Conformer } from './format/conform.ts';
import { slotOf } from './format/shapes.ts';
import { startOf } from './json/lines.ts';
import { readJsonFile } from './json/read-json-file.ts';

export interface ScenarioFile {
  file: string;
  /** Undefined when the file has a fault, or is named so that it is not read: half a scenario proves nothing. */
  scenario: Scenario | undefined;
  findings: Finding[];
  locate: Locate;
}

/** The files of the `scenarios` folder, in the order of their names. */
export function loadScenarios(files: JourneyFiles): ScenarioFile[] {
  const { entries, findings } = listFolder(files, 'scenarios');
  const unread = findings.map((finding) => ({
    file: finding.file,
    scenario: undefined,
    findings: [finding],
    locate: () => startOf(finding.file),
  }));
  return [...entries.map(({ file }) => loadScenario(files, file)), ...unread];
}

function loadScenario(files: JourneyFiles, file: string): ScenarioFile {
  const { value, locate, findings: unreadable } = readJsonFile(files, file);
  const conformer = new Conformer(locate);
  if (value !== undefined) conformer.conform(value, slotOf({ $ref: 'scenario.schema.json' }));
  const findings = [...unreadable, ...conformer.findings];
  // The type is generated from the schema that the value has just met.
  return { file, scenario: findings.length === 0 ? (value as unknown as Scenario) : undefined, findings, locate };
}
