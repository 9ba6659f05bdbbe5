import type { Path } from '../../../engine/compiler/finding.ts';

export const MAIN = 'journey.json';

/** A file, and a path within it. */
export interface Place {
  file: string;
  path: Path;
}

/** Where a path into the whole journey is written. */
export function placeOf(hasFile: (file: string) => boolean, path: Path): Place {
  const depth = path[0] === 'shell' ? 1 : 2;
  const file = `${path.slice(0, depth).join('/')}.json`;
  return path.length >= depth && hasFile(file) ? { file, path: path.slice(depth) } : { file: MAIN, path };
}

export const startsWith = (path: Path, prefix: Path): boolean => prefix.every((step, index) => step === path[index]);

export const isSamePath = (a: Path, b: Path): boolean => a.length === b.length && startsWith(a, b);
