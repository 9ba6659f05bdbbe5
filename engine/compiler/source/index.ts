import type { Journey, Scenario } from '../../../schemas/types.ts';
import type { Json } from '../../expression/json.ts';
import type { Finding, Locate, Path } from '../finding.ts';
import type { JourneyFiles } from './files.ts';

export type { Path } from '../finding.ts';
export { filesFrom, type JourneyFiles } from './files.ts';

export interface Source {
  /**
   * Valid for its type even when there are findings: what is at fault is removed or replaced by a stand-in, and list
   * indexes are kept. Undefined when journey.json itself cannot be read. Beyond keys and their types, only `default`
   * beside `mirrors`, `count` beside `min` or `max`, and a section outside `sections` are checked here.
   */
  journey: Journey | undefined;
  findings: Finding[];
  /** What was removed or replaced; `value` is undefined if it was missing. Anything found at or under one is noise. */
  dropped: { path: Path; value: unknown }[];
  locate: Locate;
}

export interface JsonFile {
  value: Json | undefined;
  findings: Finding[];
  locate: Locate;
}

export interface ScenarioFile {
  file: string;
  scenario: Scenario | undefined;
  findings: Finding[];
  locate: Locate;
}

export declare function loadSource(files: JourneyFiles): Source;
export declare function readJsonFile(files: JourneyFiles, path: string): JsonFile;
export declare function loadScenarios(files: JourneyFiles): ScenarioFile[];
