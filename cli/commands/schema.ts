import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { compileFolder } from '../compile-folder.ts';
import { openFolder } from '../journey-folder.ts';
import { counted } from '../report/findings.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export async function schema(dir: string, { out }: { out: string }, terminal: Terminal): Promise<Outcome> {
  const compiled = compileFolder(openFolder(dir, terminal), terminal);
  if (compiled === undefined) return 'failed';

  const { screens } = compiled.journey.program;
  const outDir = resolve(terminal.cwd, out);
  await mkdir(outDir, { recursive: true });
  for (const { step, form } of screens) {
    for (const kind of ['schema', 'uiSchema'] as const) {
      await writeFile(join(outDir, `${step}.${kind}.json`), `${JSON.stringify(form[kind], null, 2)}\n`);
    }
  }
  terminal.out(`Wrote the schemas of ${counted(screens.length, 'screen')} to ${out}\n`);
  return 'passed';
}
