import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { isWithin } from './journey-folder.ts';

/** Lists, one a line, the files that the last build wrote: the only ones that the next may replace or remove. */
const RECORD = '.journey-build';

/** The deployment's own settings, which a build only ever creates. */
const SETTINGS = 'config.json';

/** Makes `outDir` hold the site. Throws, before it changes anything, if that would replace someone else's file. */
export async function publish(siteDir: string, outDir: string, shown: string): Promise<void> {
  const record = join(outDir, RECORD);
  const earlier = new Set(existsSync(record) ? (await readFile(record, 'utf8')).split(/\r?\n/).filter(Boolean) : []);
  const built = await filesUnder(siteDir);
  const names = built.filter((name) => name !== SETTINGS);
  const foreign = names.find((name) => !earlier.has(name) && existsSync(join(outDir, name)));
  if (foreign !== undefined) {
    const cause = `"${join(shown, foreign)}" was not written by an earlier build, so nothing was changed.`;
    throw new Error(`${cause} Move it away, or give --out another folder.`);
  }

  const writeRecord = (all: Iterable<string>): Promise<void> => writeFile(record, `${[...all].join('\n')}\n`);
  await mkdir(outDir, { recursive: true });
  // Recorded first, so that a build that is cut short leaves no file unaccounted for.
  await writeRecord(new Set([...earlier, ...names]));

  // Pages come last, so that a folder that is being served never names a file it lacks.
  const isPage = (name: string): number => Number(name.endsWith('.html'));
  const settings = built.includes(SETTINGS) && !existsSync(join(outDir, SETTINGS)) ? [SETTINGS] : [];
  for (const name of [...settings, ...names.toSorted((a, b) => isPage(a) - isPage(b))]) {
    await mkdir(dirname(join(outDir, name)), { recursive: true });
    await copyFile(join(siteDir, name), join(outDir, name));
  }
  for (const name of earlier) if (!names.includes(name)) await remove(resolve(outDir, name), outDir);
  await writeRecord(names);
}

async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

/** Removes a file of `outDir`, and the folders that this leaves empty. */
async function remove(file: string, outDir: string): Promise<void> {
  if (file === outDir || !isWithin(file, outDir) || !existsSync(file)) return;
  await rm(file);
  for (let folder = dirname(file); folder !== outDir; folder = dirname(folder)) {
    if ((await readdir(folder)).length > 0) return;
    await rmdir(folder);
  }
}
