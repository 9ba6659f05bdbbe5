import type { CompiledJourney } from '../runtime/program/program.ts';
import { analyse, type Analysis } from './analyse.ts';
import type { JourneyFiles } from './source/index.ts';
import { validatorsOf } from './validators.ts';

interface Examination extends Omit<Analysis, 'program'> {
  /** Present when no finding is an error. */
  journey?: CompiledJourney;
}

export type Compilation = Omit<Examination, 'resolved' | 'sound'>;

/** Checks a journey's folder and builds its program. It leaves advice to `lintJourney`, and never throws. */
export function compile(files: JourneyFiles): Compilation {
  const { resolved, sound, ...compilation } = examine(files);
  return compilation;
}

/** As `compile`, with what the compiler knew on the way. */
export function examine(files: JourneyFiles, { wantsTexts = false } = {}): Examination {
  const { program, ...analysis } = analyse(files, { wantsTexts });
  return program ? { ...analysis, journey: { program, validator: validatorsOf(program) } } : analysis;
}
