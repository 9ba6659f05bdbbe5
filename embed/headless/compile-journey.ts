import { fileURLToPath } from 'node:url';
import { compileFolder } from '../compile-folder.ts';
import type { CompiledJourney, JourneyTypes } from '../journey.ts';

/** Reads and checks a journey's folder. Throws its errors, as `journey lint` prints them. */
export function compileJourney<Types extends JourneyTypes = JourneyTypes>(
  folder: string | URL,
): CompiledJourney<Types> {
  const { journey } = compileFolder(typeof folder === 'string' ? folder : fileURLToPath(folder), process.cwd());
  return journey as CompiledJourney<Types>;
}
