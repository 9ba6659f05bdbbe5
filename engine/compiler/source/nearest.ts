import { closest } from '../../expression/suggest.ts';

/** The first candidate that `suggest` would name. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  return closest(word, candidates)[0];
}
