import { statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { typeDeclarations } from '../../engine/compiler/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder } from '../journey-folder.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export async function types(dir: string, { out }: { out: string }, terminal: Terminal): Promise<Outcome> {
  const compiled = compileFolder(openFolder(dir, terminal), terminal);
  if (compiled === undefined) return 'failed';

  const file = resolve(terminal.cwd, out);
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isFile() && existing.size > 0 && !/\.[cm]?ts$/.test(file)) {
    throw new Error(`"${out}" exists and is not TypeScript, so it is left alone. Give --out a name that ends in .ts.`);
  }
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, typeDeclarations(compiled.journey.program, compiled.types));
  terminal.out(`Wrote ${out}\n`);
  return 'passed';
}
