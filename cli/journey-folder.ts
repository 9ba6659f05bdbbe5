import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { loadSource, MAIN_FILE, readLines, type JourneyFiles } from '../engine/compiler/source/index.ts';
import { suggest } from '../engine/expression/suggest.ts';
import type { Terminal } from './terminal.ts';

export interface JourneyFolder {
  /** Absolute. */
  path: string;
  /** As the user wrote it. */
  shown: string;
  files: JourneyFiles;
  linesOf(file: string): string[];
}

/** Whether `path` is `folder` or lies somewhere in it. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Takes a journey's folder or its journey.json, and throws if it is neither. */
export function openFolder(written: string, terminal: Pick<Terminal, 'cwd'>): JourneyFolder {
  const shown = basename(written) === MAIN_FILE ? dirname(written) : written;
  const path = resolve(terminal.cwd, shown);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) {
    throw new Error(`There is no folder "${shown}".${suggest(basename(path), filesIn(dirname(path)).list(''))}`);
  }
  if (!found.isDirectory()) throw new Error(`"${shown}" is a file. Give the folder that holds the ${MAIN_FILE}.`);

  const files = filesIn(path);
  if (!readdirSync(path).includes(MAIN_FILE)) {
    const causes = loadSource(files).findings.map(({ message }) => message);
    throw new Error([`"${shown}" is not a journey.`, ...causes].join(' '));
  }
  const lines = new Map<string, string[]>();
  return {
    path,
    shown,
    files,
    linesOf(file) {
      const known = lines.get(file) ?? readLines(files, file);
      lines.set(file, known);
      return known;
    },
  };
}

/** Nothing outside the folder can be named. */
export function filesIn(folder: string): JourneyFiles {
  function attempt<Result>(name: string, use: (path: string) => Result): Result | undefined {
    const path = resolve(folder, name);
    try {
      return path.startsWith(folder + sep) || isWithin(path, folder) ? use(path) : undefined;
    } catch {
      return undefined;
    }
  }
  const size = (name: string): number | undefined => {
    const found = attempt(name, (path) => statSync(path));
    return found?.isFile() ? found.size : undefined;
  };
  return {
    list(name) {
      const path = resolve(folder, name);
      // A folder that is there but cannot be listed throws, or its files would be passed over in silence.
      return attempt(name, () => statSync(path).isDirectory()) ? readdirSync(path) : [];
    },
    read: (name) => (size(name) === undefined ? undefined : attempt(name, (path) => readFileSync(path))),
    size,
  };
}
