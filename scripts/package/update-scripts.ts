import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SOURCES_FILE } from '../../bin/is-built.js';
import { LIB } from './layout.ts';

/**
 * Makes `scripts`, by name, the scripts in lib/. One that is already right is not touched, so that building the same
 * sources again cannot disturb a command that is running from there.
 */
export function updateScripts(root: string, scripts: Map<string, string>, stamps: Record<string, string>): void {
  const lib = join(root, LIB);
  mkdirSync(lib, { recursive: true });
  const changed = [...scripts].filter(([name, code]) => !holds(join(lib, name), code));
  if (changed.length > 0) rmSync(join(root, SOURCES_FILE), { force: true });
  for (const [name, code] of changed) writeWhole(join(lib, name), code);
  for (const name of readdirSync(lib))
    if (name.endsWith('.js') && !scripts.has(name)) rmSync(join(lib, name), { force: true });
  writeWhole(join(root, SOURCES_FILE), JSON.stringify(stamps));
}

function holds(path: string, text: string): boolean {
  return existsSync(path) && readFileSync(path, 'utf8') === text;
}

export function writeWhole(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}
