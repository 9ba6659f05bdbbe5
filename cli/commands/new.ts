import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isForbiddenName } from '../../engine/expression/json.ts';
import { asArgument } from '../report/as-argument.ts';
import { schemasFrom } from '../schemas-address.ts';
import type { Outcome, Terminal } from '../terminal.ts';

const SCAFFOLD = join(import.meta.dirname, '../scaffold');

export async function create(dir: string, terminal: Terminal): Promise<Outcome> {
  const folder = resolve(terminal.cwd, dir);
  await mkdir(folder, { recursive: true });
  // Hidden files, such as a fresh .git, are in nobody's way.
  if ((await readdir(folder)).some((name) => !name.startsWith('.'))) {
    throw new Error(`"${dir}" is not empty, so nothing was written. Give a new or empty folder.`);
  }

  for (const entry of await readdir(SCAFFOLD, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    const target = join(folder, relative(SCAFFOLD, source));
    await mkdir(dirname(target), { recursive: true });
    const schemas = await schemasFrom(dirname(target));
    const text = (await readFile(source, 'utf8'))
      .replace(/(?<="\$schema": ")[./]*\/schemas/, () => schemas)
      .replace('"id": "scaffold"', `"id": "${idFor(basename(folder))}"`);
    await writeFile(target, text, { flag: 'wx' });
  }

  const steps = ['lint', 'test', 'serve'].map((name) => `  ${terminal.command} ${name} ${asArgument(dir)}\n`);
  terminal.out(`Created a journey in ${dir}. Its README.md says what is where. Next:\n${steps.join('')}`);
  return 'passed';
}

export function idFor(folderName: string): string {
  const id = folderName.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\W+/g, '-').replace(/^-|-$/g, '');
  if (id === '') return 'journey';
  return /^\d/.test(id) || isForbiddenName(id) ? `journey-${id}` : id;
}
