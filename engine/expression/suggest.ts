import { distance } from 'fastest-levenshtein';

const MAX_NAMED = 3;

/** The candidates that are near a name, and no further from it than any other. */
export function closest(name: string, candidates: Iterable<string>): string[] {
  const typed = name.toLowerCase();
  const found = new Set<string>();
  let limit = Math.max(1, Math.floor(typed.length / 3));
  for (const candidate of candidates) {
    if (candidate === name) continue;
    const wanted = candidate.toLowerCase();
    const edits = isSwap(typed, wanted) ? 1 : distance(typed, wanted);
    if (edits > limit) continue;
    if (edits < limit) found.clear();
    found.add(candidate);
    limit = edits;
  }
  return [...found];
}

/** ` Did you mean "x"?` for the closest candidates, ready to follow a sentence; empty when none is near. */
export function suggest(name: string, candidates: Iterable<string>): string {
  const named = closest(name, candidates).slice(0, MAX_NAMED);
  return named.length === 0 ? '' : ` Did you mean "${named.join('" or "')}"?`;
}

/** The names that a message suggests. */
export function suggestedIn(message: string): string[] {
  return / Did you mean "((?:[^"]|" or ")*)"\?$/.exec(message)?.[1]?.split('" or "') ?? [];
}

/** Two neighbouring letters swapped are one slip, though Levenshtein counts two. */
export function isSwap(a: string, b: string): boolean {
  if (a === b || a.length !== b.length) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}
