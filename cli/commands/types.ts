import { statSync } from 'node:fs';
import { constants, copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { DECLARATIONS_FILE, withModuleDeclarations } from '../../embed/module-declarations.ts';
import { typeDeclarations } from '../../engine/compiler/index.ts';
import { decode } from '../../engine/compiler/source/json/decode.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder } from '../journey-folder.ts';
import { asArgument } from '../report/as-argument.ts';
import type { Outcome, Terminal } from '../terminal.ts';

interface TypesOptions {
  out?: string;
  check?: boolean;
}

export async function types(dir: string, options: TypesOptions, terminal: Terminal): Promise<Outcome> {
  const { out = join(dir, DECLARATIONS_FILE), check } = options;
  const folder = openFolder(dir, terminal);
  const compiled = compileFolder(folder, terminal);
  if (compiled === undefined) return 'failed';

  const file = resolve(terminal.cwd, out);
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error(`"${out}" is a folder. Give --out a file's name that ends in .ts.`);
  if (existing && existing.size > 0 && !/\.[cm]?ts$/.test(file)) {
    throw new Error(`"${out}" exists and is not TypeScript, so it is left alone. Give --out a name that ends in .ts.`);
  }
  const data = typeDeclarations(compiled.journey.program, compiled.types);
  const declarations = file === join(folder.path, DECLARATIONS_FILE) ? withModuleDeclarations(data) : data;
  const found = existing && decode(await readFile(file)).text;
  if (check) {
    if (found !== undefined && withPlainLineEnds(found) === withPlainLineEnds(declarations)) {
      terminal.out(`${out} is up to date.\n`);
      return 'passed';
    }
    const line = `${terminal.command} types ${asArgument(dir)} --out ${asArgument(out)}`;
    terminal.out(`${out} is ${existing ? 'out of date' : 'missing'}. Write it again with:\n\n  ${line}\n`);
    return 'failed';
  }
  if (existing && existing.size > 0 && !found?.includes('by `journey types`')) {
    // Refuses, rather than replace an earlier copy.
    await copyFile(file, `${file}.bak`, constants.COPYFILE_EXCL).catch((cause: unknown) => {
      throw new Error(`"${out}" was not written by this command, so it is left alone. Give --out another name.`, {
        cause,
      });
    });
    terminal.out(`${out} was not written by this command, so it is kept as ${out}.bak\n`);
  }
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, declarations);
  terminal.out(`Wrote ${out}\n`);
  return 'passed';
}

const withPlainLineEnds = (text: string): string => text.replaceAll('\r\n', '\n');
