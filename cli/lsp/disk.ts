import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { JourneyFiles } from '../../engine/compiler/source/index.ts';
import { filesIn } from '../journey-folder.ts';

export interface Reading {
  files: JourneyFiles;
  /** Whether any file or folder that was asked for, present or not, has changed since. */
  isStale: () => boolean;
}

/** Asking again works where file watchers do not: on network drives, and when a checkout replaces a whole folder. */
export function readingOf(folder: string): Reading {
  const files = filesIn(folder);
  const stamps = new Map<string, string>();
  const noted = (name: string): string => {
    if (!stamps.has(name)) stamps.set(name, stampOf(join(folder, name)));
    return name;
  };
  return {
    files: {
      list: (name) => files.list(noted(name)),
      read: (name) => files.read(noted(name)),
      size: (name) => files.size(noted(name)),
    },
    isStale: () => [...stamps].some(([name, stamp]) => stampOf(join(folder, name)) !== stamp),
  };
}

function stampOf(path: string): string {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    return found ? [found.ino, found.size, found.mtimeMs, found.ctimeMs].join() : '';
  } catch {
    return '';
  }
}
