import { reportOf, review } from '../../engine/diff/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { openSides } from '../diff/sides.ts';
import type { Outcome, Terminal } from '../terminal.ts';

interface DiffOptions {
  dir?: string;
  format: 'text' | 'json';
}

export function diff(
  args: [older: string, newer: string | undefined],
  { dir, format }: DiffOptions,
  terminal: Terminal,
): Outcome {
  const [before, after] = openSides(args, dir, terminal).map((folder) => {
    const compiled = compileFolder(folder, terminal);
    return compiled && { ...compiled, files: folder.files };
  });
  if (!before || !after) return 'failed';

  const result = review(before, after);
  terminal.out(format === 'json' ? `${JSON.stringify(result, null, 2)}\n` : reportOf(result));
  return result.migrations.faults.length > 0 ? 'failed' : 'passed';
}
