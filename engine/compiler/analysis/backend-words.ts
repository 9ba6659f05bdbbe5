import type { JourneyFiles } from '../source/files.ts';
import { readText } from '../source/json/read-json-file.ts';

const MAX_DEPTH = 6;

/** Every word in the code of the journey's back end, which is handed the same `config`. */
export function backendWords(files: JourneyFiles): Set<string> {
  const words = new Set<string>();
  function collect(folder: string, depth: number): void {
    for (const name of files.list(folder).filter((each) => each !== 'node_modules' && !each.startsWith('.'))) {
      const path = `${folder}/${name}`;
      if (!/\.[cm]?[jt]s$/.test(name)) {
        if (depth < MAX_DEPTH) collect(path, depth + 1);
        continue;
      }
      for (const word of readText(files, path)?.match(/[\w$]+/g) ?? []) words.add(word);
    }
  }
  collect('backend', 0);
  return words;
}
