import { compile } from '../engine/compiler/index.ts';
import { withFunctions } from './custom-functions.ts';
import type { JourneyFolder } from './journey-folder.ts';
import { counted, formatFindings, isError } from './report/findings.ts';
import type { Terminal } from './terminal.ts';

type SoundJourney = Required<Omit<ReturnType<typeof compile>, 'findings'>>;

/** Compiles a journey for a command that needs it sound. For a broken one, prints its errors and gives nothing. */
export function compileFolder(folder: JourneyFolder, terminal: Terminal): SoundJourney | undefined {
  const { findings, journey, types, sourceMap, checkCondition } = compile(folder.files);
  if (journey && types && sourceMap && checkCondition)
    return { journey: withFunctions(journey, folder.path), types, sourceMap, checkCondition };
  const errors = findings.filter(isError);
  terminal.err(`${formatFindings(folder, errors)}The journey has ${counted(errors.length, 'error')} to fix first.\n`);
  return undefined;
}
