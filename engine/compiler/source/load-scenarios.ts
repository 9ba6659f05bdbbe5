import type { Schema } from '../../../schemas/index.ts';
import type { Fragment, Scenario } from '../../../schemas/types.ts';
import type { Finding, Locate } from '../finding.ts';
import { extended, type Layer } from './extend-scenario.ts';
import type { JourneyFiles } from './files.ts';
import { jsonFilesIn, listFolder } from './folders.ts';
import { Conformer } from './format/conform.ts';
import { slotOf } from './format/shapes.ts';
import { startOf } from './json/lines.ts';
import { readJsonFile } from './json/read-json-file.ts';

export interface ScenarioFile {
  file: string;
  /** With its fragments written in. Undefined when the file has a fault, or is named so that it is not read: half a scenario proves nothing. */
  scenario: Scenario | undefined;
  findings: Finding[];
  locate: Locate;
}

const SHARED = 'shared';
const FRAGMENT = { $ref: 'fragment.schema.json' };
const SCENARIO = { $ref: 'scenario.schema.json' };

/** The files of the `scenarios` folder, in the order of their names. A fragment is listed only if it has a fault. */
export function loadScenarios(files: JourneyFiles): ScenarioFile[] {
  const { entries, findings } = listFolder(files, 'scenarios', [SHARED]);
  const fragments = new Map(
    jsonFilesIn(files, `scenarios/${SHARED}`).map(({ id, file }) => [
      `${SHARED}/${id}`,
      { file, ...read<Fragment>(files, file, FRAGMENT) },
    ]),
  );
  const scenarios = entries.map(({ file }) => {
    const { content, ...rest } = extended(read<Scenario>(files, file, SCENARIO), fragments);
    return { file, scenario: content, ...rest };
  });
  const faulty = [...fragments.values()]
    .filter(({ content }) => !content)
    .map(({ file, findings: inFile, locate }) => ({ file, scenario: undefined, findings: inFile, locate }));
  const unread = findings.map((finding) => ({
    file: finding.file,
    scenario: undefined,
    findings: [finding],
    locate: () => startOf(finding.file),
  }));
  return [...scenarios, ...faulty, ...unread];
}

function read<Content extends Fragment>(files: JourneyFiles, file: string, schema: Schema): Layer<Content> {
  const { value, locate, findings: unreadable } = readJsonFile(files, file);
  const conformer = new Conformer(locate);
  if (value !== undefined) conformer.conform(value, slotOf(schema));
  const findings = [...unreadable, ...conformer.findings];
  // The type is generated from the schema that the value has just met.
  return { content: findings.length === 0 ? (value as unknown as Content) : undefined, findings, locate };
}
