import { compile } from './compile.ts';
import type { Finding } from './finding.ts';
import { type JourneyFiles, loadScenarios } from './source/index.ts';

/** Everything that `journey lint` reports for a folder, its scenarios included, with fixes. It never throws. */
export function lintJourney(files: JourneyFiles): Finding[] {
  return [...compile(files).findings, ...loadScenarios(files).flatMap(({ findings }) => findings)];
}
