import { withFunctions } from '../cli/custom-functions.ts';
import { openFolder, type JourneyFolder } from '../cli/journey-folder.ts';
import { counted, formatFindings, isError } from '../cli/report/findings.ts';
import { compile, typeDeclarations } from '../engine/compiler/index.ts';
import type { Contents } from './contents.ts';

interface CompiledFolder {
  folder: JourneyFolder;
  journey: Contents;
  /** As `journey types` writes them. */
  declarations: () => string;
}

/** Throws the journey's errors, as `journey lint` prints them. */
export function compileFolder(dir: string, cwd: string): CompiledFolder {
  const folder = openFolder(dir, { cwd });
  const { findings, journey, types } = compile(folder.files);
  if (!journey || !types) {
    const errors = findings.filter(isError);
    const lead = `The journey in "${folder.shown}" has ${counted(errors.length, 'error')} to fix first.`;
    throw new Error(`${lead}\n\n${formatFindings(folder, errors).trimEnd()}`);
  }
  return {
    folder,
    journey: {
      ...withFunctions(journey, folder.path),
      id: journey.program.id,
      calls: Object.keys(types.results),
      assets: {},
    },
    declarations: () => typeDeclarations(journey.program, types),
  };
}
