import { readFileSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { loadSource } from '../../engine/compiler/source/index.ts';
import { flowOf, layOut, toMermaid, toSvg } from '../../engine/graph/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder } from '../journey-folder.ts';
import type { Outcome, Terminal } from '../terminal.ts';

type Format = 'svg' | 'mermaid';

interface GraphOptions {
  format?: Format;
  out?: string;
}

const FORMATS: Partial<Record<string, Format>> = {
  '.svg': 'svg',
  '.mmd': 'mermaid',
  '.mermaid': 'mermaid',
  '.md': 'mermaid',
};

/** What this command writes, and may therefore replace: a diagram, or a page that holds one and nothing else. */
const WRITTEN_HERE = /^(```mermaid\s+flowchart [^`]*```\s*$|flowchart TD\s+accTitle: |<svg [^>]*>\s*<title>Flow of )/;

export async function graph(dir: string, options: GraphOptions, terminal: Terminal): Promise<Outcome> {
  const format = formatOf(options);
  const folder = openFolder(dir, terminal);
  const compiled = compileFolder(folder, terminal);
  if (compiled === undefined) return 'failed';

  const flow = flowOf(compiled.journey.program, loadSource(folder.files).journey);
  const diagram = format === 'svg' ? toSvg(layOut(flow)) : toMermaid(flow);
  if (options.out === undefined) terminal.out(diagram);
  else await save(diagram, options.out, terminal);
  return 'passed';
}

function formatOf({ format, out }: GraphOptions): Format {
  if (out === undefined) return format ?? 'mermaid';
  const implied = FORMATS[extname(out).toLowerCase()];
  if (format && implied && format !== implied) {
    throw new Error(`"${out}" is a name for ${implied}, but --format is ${format}. Change one of them.`);
  }
  const chosen = format ?? implied;
  if (!chosen)
    throw new Error(`"${out}" does not say which format to write. End it in .svg, .mmd or .md, or add --format.`);
  return chosen;
}

async function save(diagram: string, out: string, terminal: Terminal): Promise<void> {
  const file = resolve(terminal.cwd, out);
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isFile() && existing.size > 0 && !WRITTEN_HERE.test(readFileSync(file, 'utf8'))) {
    throw new Error(`"${out}" exists and is not a flow diagram, so it is left alone. Give --out another name.`);
  }
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, extname(out).toLowerCase() === '.md' ? `\`\`\`mermaid\n${diagram}\`\`\`\n` : diagram);
  terminal.out(`Wrote ${out}\n`);
}
