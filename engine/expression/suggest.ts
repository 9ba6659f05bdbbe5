import { distance } from 'fastest-levenshtein';

/** ` Did you mean "x"?` for the nearest candidate, ready to follow a sentence; empty when none is near. */
export function suggest(name: string, candidates: Iterable<string>): string {
  const typed = name.toLowerCase();
  let nearest: string | undefined;
  let limit = Math.max(1, Math.floor(typed.length / 3));
  for (const candidate of candidates) {
    if (candidate === name) continue;
    const wanted = candidate.toLowerCase();
    const edits = isSwap(typed, wanted) ? 1 : distance(typed, wanted);
    if (edits > limit) continue;
    nearest = candidate;
    limit = edits - 1;
  }
  return nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
}

/** Two neighbouring letters swapped are one slip, though Levenshtein counts two. */
function isSwap(a: string, b: string): boolean {
  if (a === b || a.length !== b.length) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}
