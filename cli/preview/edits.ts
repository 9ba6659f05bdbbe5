import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const POLL_MS = 300;

/** Links are followed, and one may lead back up. */
const MAX_DEPTH = 8;

/** Changes whenever a file in the folder does. Hidden files, such as a backend's database, do not count. */
export function stampOf(path: string, depth = 0): string {
  try {
    const found = statSync(path);
    if (!found.isDirectory()) return `${path} ${found.size} ${found.ctimeMs}\n`;
    const names = depth < MAX_DEPTH ? readdirSync(path) : [];
    const watched = names.filter((name) => !name.startsWith('.') && name !== 'node_modules');
    return watched.map((name) => stampOf(join(path, name), depth + 1)).join('');
  } catch {
    // An editor is in the middle of replacing it.
    return '';
  }
}

/**
 * Calls back after each change since `stamp`, until `ended`. It polls, because file events go missing on shared
 * drives, in containers, and when a folder is replaced.
 */
export async function onEdits(
  path: string,
  stamp: string,
  ended: AbortSignal,
  edited: () => Promise<void>,
): Promise<void> {
  let last = stamp;
  while (!ended.aborted) {
    const now = stampOf(path);
    if (now !== last) await edited();
    last = now;
    await pause(POLL_MS);
  }
}
