import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { filesFrom, lintJourney } from '../../engine/compiler/index.ts';
import { importForm, reportOf } from '../../engine/import/index.ts';
import { asArgument } from '../report/as-argument.ts';
import { counted } from '../report/findings.ts';
import { schemasFrom } from '../schemas-address.ts';
import type { Outcome, Terminal } from '../terminal.ts';
import { idFor } from './new.ts';

export interface ImportOptions {
  out: string;
  uiSchema?: string;
}

const NOTES_FILE = 'import-notes.txt';
const SCHEMA_BY_FOLDER = new Map([
  ['.', 'journey'],
  ['screens', 'screen'],
  ['translations', 'translation'],
]);

async function input(name: string, terminal: Terminal): Promise<{ name: string; content: Uint8Array }> {
  const path = resolve(terminal.cwd, name);
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new Error(`There is no file "${name}".`);
  if (found.isDirectory()) throw new Error(`"${name}" is a folder. Give the JSON file that holds the form.`);
  return { name, content: await readFile(path) };
}

/** Hidden files, such as a fresh .git, are in nobody's way. */
async function isTaken(folder: string): Promise<boolean> {
  const found = await stat(folder).catch(() => undefined);
  return found !== undefined && (!found.isDirectory() || (await readdir(folder)).some((name) => !name.startsWith('.')));
}

/** If any file cannot be written, what was made is taken away again. */
async function writeAll(folder: string, files: Record<string, string>): Promise<void> {
  const made: (string | undefined)[] = [];
  try {
    for (const [name, text] of Object.entries(files)) {
      const path = join(folder, name);
      made.push(await mkdir(dirname(path), { recursive: true }));
      await writeFile(path, text, { flag: 'wx' });
      made.push(path);
    }
  } catch (error) {
    for (const path of made.reverse()) if (path) await rm(path, { recursive: true, force: true });
    throw error;
  }
}

export async function importFile(file: string, { out, uiSchema }: ImportOptions, terminal: Terminal): Promise<Outcome> {
  const folder = resolve(terminal.cwd, out);
  if (await isTaken(folder))
    throw new Error(`"${out}" is there already, so nothing was written. Give a new or empty folder.`);
  const [top, below] = await Promise.all([schemasFrom(folder), schemasFrom(join(folder, 'screens'))]);
  const { format, files, notes } = importForm({
    form: await input(file, terminal),
    uiSchema: uiSchema === undefined ? undefined : await input(uiSchema, terminal),
    id: idFor(basename(folder)),
    schemaFor: (name) =>
      `${dirname(name) === '.' ? top : below}/${SCHEMA_BY_FOLDER.get(dirname(name)) ?? ''}.schema.json`,
  });
  const report = reportOf(notes);
  await writeAll(folder, { ...files, [NOTES_FILE]: `Imported from ${basename(file)} (${format}).\n\n${report}` });

  const screens = Object.keys(files).filter((name) => dirname(name) === 'screens').length;
  const warnings = lintJourney(filesFrom(files)).length;
  const steps = ['lint', 'serve'].map((name) => `  ${terminal.command} ${name} ${asArgument(out)}\n`);
  terminal.out(
    `${report}\nCreated a journey of ${counted(screens, 'screen')} in ${out}, from ${file} (${format}).\n` +
      (notes.length > 0 ? `The list above is also in ${join(out, NOTES_FILE)}.\n` : '') +
      `Lint finds no errors${warnings > 0 ? `, and has ${counted(warnings, 'warning')}` : ''}. Next:\n${steps.join('')}`,
  );
  return 'passed';
}
