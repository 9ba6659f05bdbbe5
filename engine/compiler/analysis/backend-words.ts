import type { JourneyFiles } from '../source/files.ts';
import { readText } from '../source/json/read-json-file.ts';

const MAX_DEPTH = 6;

/** The code of the journey's back end, a file at a time. */
export function* backendCode(files: JourneyFiles, folder = 'backend', depth = 0): Generator<string> {
  for (const name of files.list(folder).filter((each) => each !== 'node_modules' && !each.startsWith('.'))) {
    const path = `${folder}/${name}`;
    if (/\.[cm]?[jt]s$/.test(name)) yield readText(files, path) ?? '';
    else if (depth < MAX_DEPTH) yield* backendCode(files, path, depth + 1);
  }
}

/** Those of the words that the code of the journey's back end holds. It is handed the same `config`. */
export function backendWords(files: JourneyFiles, sought: readonly string[]): Set<string> {
  const wanted = new Set(sought.filter((word) => /^[\w$]+$/.test(word)));
  const found = new Set<string>();
  if (wanted.size === 0) return found;
  const pattern = new RegExp(`(?<![\\w$])(?:${[...wanted].join('|').replaceAll('$', '\\$')})(?![\\w$])`, 'g');
  for (const code of backendCode(files)) {
    for (const word of code.match(pattern) ?? []) found.add(word);
    if (found.size === wanted.size) break;
  }
  return found;
}
