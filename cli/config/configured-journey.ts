import { basename, dirname, resolve } from 'node:path';
import { readJsonFile } from '../../engine/compiler/source/index.ts';
import { isObject, type JsonObject } from '../../engine/expression/json.ts';
import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { filesIn, type JourneyFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { isError } from '../report/findings.ts';
import type { Terminal } from '../terminal.ts';
import { override } from './override.ts';

/** Compiles a journey as `compileFolder` does, with the overrides of `--config` or JOURNEY_CONFIG in its `config`. */
export function configuredJourney(
  folder: JourneyFolder,
  option: string | undefined,
  terminal: Terminal,
): CompiledJourney | undefined {
  const journey = compileFolder(folder, terminal)?.journey;
  const file = option ?? (terminal.env.JOURNEY_CONFIG?.trim() || undefined);
  if (journey === undefined || file === undefined) return journey;

  const source = option === undefined ? 'The JOURNEY_CONFIG setting' : '--config';
  const { config, faults } = override(journey.program.config, readOverrides(file, source, terminal));
  if (faults.length > 0) {
    throw new Error([`${file} does not fit the journey's config:`, ...faults.map(printable)].join('\n  '));
  }
  return { ...journey, program: { ...journey.program, config } };
}

function readOverrides(file: string, source: string, terminal: Terminal): JsonObject {
  const path = resolve(terminal.cwd, file);
  const [files, name] = [filesIn(dirname(path)), basename(path)];
  if (files.size(name) === undefined) throw new Error(`${source} must name a JSON file, and "${file}" is not a file.`);
  const { value, findings } = readJsonFile(files, name);
  const fault = findings.find(isError);
  if (fault) throw new Error(`${file}:${fault.line}:${fault.column}: ${printable(fault.message)}`);
  if (!isObject(value)) throw new Error(`${file} must hold one JSON object, such as { "demo": false }.`);
  return value;
}
