import type { JourneyFiles, JourneyTypes } from '../compiler/index.ts';
import type { Subject } from '../scenario/plays.ts';

/** A journey that compiles, with the folder that it was compiled from. */
export interface Version extends Subject {
  files: JourneyFiles;
  types: JourneyTypes;
}
