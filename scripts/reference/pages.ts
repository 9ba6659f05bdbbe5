import { join } from 'node:path';
import { format } from 'prettier';
import { commandsPage } from './commands.ts';
import { formatPage } from './format.ts';
import { functionsPage } from './functions.ts';

export const REFERENCE = join(import.meta.dirname, '../../docs/reference');

const PAGES: [name: string, source: string, write: () => string[]][] = [
  ['format.md', 'schemas/', formatPage],
  ['functions.md', 'engine/expression/signatures', functionsPage],
  ['commands.md', 'cli/declarations', commandsPage],
];

/** By file name. */
export async function referencePages(): Promise<Map<string, string>> {
  const pages = PAGES.map(async ([name, source, write]): Promise<[string, string]> => {
    const text = [`<!-- Written by \`npm run generate\` from ${source}. -->`, ...write()].join('\n\n');
    return [name, await format(text, { parser: 'markdown', printWidth: 120 })];
  });
  return new Map(await Promise.all(pages));
}
