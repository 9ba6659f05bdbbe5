export type { Path } from '../finding.ts';
export { filesFrom, type JourneyFiles } from './files.ts';
export type { Dropped } from './json/parse.ts';
export { readJsonFile, readLines, type JsonFile } from './json/read-json-file.ts';
export { loadScenarios, type ScenarioFile } from './load-scenarios.ts';
export { loadSource, MAIN_FILE, type Source } from './load-source.ts';
