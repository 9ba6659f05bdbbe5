import { suggest } from '../../expression/suggest.ts';

/** The candidate that `suggest` would name. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const sentence = suggest(word, candidates);
  return sentence === '' ? undefined : candidates.find((candidate) => suggest(word, [candidate]) === sentence);
}
