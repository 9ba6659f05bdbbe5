import { basename, dirname, resolve } from 'node:path';
import { readJsonFile } from '../../engine/compiler/source/index.ts';
import { isObject, type JsonObject } from '../../engine/expression/json.ts';
import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { loadFunctions } from '../custom-functions.ts';
import { filesIn, type JourneyFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { isError } from '../report/findings.ts';
import type { Terminal } from '../terminal.ts';
import { overrideFromEnvironment } from './from-environment.ts';
import { override } from './override.ts';

/**
 * Compiles a journey as `compileFolder` does, with overrides in its `config`: those of `--config` or JOURNEY_CONFIG, and
 * over them the JOURNEY_CONFIG_… variables.
 */
export function configuredJourney(
  folder: JourneyFolder,
  option: string | undefined,
  terminal: Terminal,
): CompiledJourney | undefined {
  const journey = compileFolder(folder, terminal)?.journey;
  if (journey === undefined) return undefined;

  const file = option ?? (terminal.env.JOURNEY_CONFIG?.trim() || undefined);
  const source = option === undefined ? 'The JOURNEY_CONFIG setting' : '--config';
  const own = journey.program.config;
  const filed = override(own, file === undefined ? {} : readOverrides(file, source, terminal));
  const { config, faults } = overrideFromEnvironment(filed.faults.length > 0 ? own : filed.config, terminal.env);
  const misfits = [...misfit(file ?? '', filed.faults), ...misfit('The environment', faults)];
  if (misfits.length > 0) throw new Error(misfits.join('\n'));
  return {
    ...journey,
    functions: loadFunctions(journey.program, folder.path),
    program: { ...journey.program, config },
  };
}

function misfit(source: string, faults: string[]): string[] {
  if (faults.length === 0) return [];
  return [`${source} does not fit the journey's config:`, ...faults.map((fault) => `  ${printable(fault)}`)];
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
