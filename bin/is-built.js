// @ts-check
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Lists the stamp of each file that lint's script in lib/ was built from. */
export const SOURCES_FILE = 'lib/sources.json';

/** @param {string} path */
export function stampOf(path) {
  const { size, mtimeMs, ctimeMs } = statSync(path);
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

/**
 * Whether that script was built from the sources as they are now.
 * @param {string} root
 */
export function isBuilt(root) {
  try {
    const stamps = Object.entries(JSON.parse(readFileSync(join(root, SOURCES_FILE), 'utf8')));
    return stamps.length > 0 && stamps.every(([file, stamp]) => stampOf(join(root, file)) === stamp);
  } catch {
    return false;
  }
}
