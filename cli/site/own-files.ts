import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const ICONS = ['assets/favicon.svg', 'assets/favicon.png', 'assets/favicon.ico'];

/** What a journey's folder adds to its site, by paths from the site's root. */
export interface OwnFiles {
  files: Map<string, Uint8Array>;
  theme: string | null;
  icon: string | null;
}

/** Links and hidden files are passed over, so nothing is published that its author did not put there to be seen. */
export async function readOwnFiles(journeyDir: string): Promise<OwnFiles> {
  const files = new Map<string, Uint8Array>();

  async function collect(folder: string, accepts: (name: string) => boolean): Promise<void> {
    for (const entry of await readdir(join(journeyDir, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (!accepts(entry.name)) continue;
      if (entry.isFile()) files.set(path, await readFile(join(journeyDir, path)));
      else if (entry.isDirectory()) await collect(`${path}/`, (name) => !name.startsWith('.'));
    }
  }
  await collect('', (name) => name === 'assets' || name === 'theme.css');
  // A file called "assets" is not the folder.
  files.delete('assets');

  // The theme keeps its place beside assets/, so that its `url(assets/logo.svg)` means what it does in the folder.
  const theme = files.get('theme.css');
  return {
    files,
    theme: theme ? `theme.css?v=${createHash('sha256').update(theme).digest('hex').slice(0, 8)}` : null,
    icon: ICONS.find((name) => files.has(name)) ?? null,
  };
}
