import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DECLARATIONS_FILE, withModuleDeclarations } from '../module-declarations.ts';

/** Keeps a journey's `journey.d.ts` up to date. Throws rather than replace a file that someone wrote. */
export async function writeDeclarations(folder: string, declarations: string): Promise<void> {
  const file = join(folder, DECLARATIONS_FILE);
  const wanted = withModuleDeclarations(declarations);
  const found = await readFile(file, 'utf8').catch(() => '');
  if (found.replaceAll('\r\n', '\n') === wanted) return;
  if (found !== '' && !found.includes('by `journey types`')) throw new Error(`${file} was written by hand.`);
  await writeFile(file, wanted);
}
