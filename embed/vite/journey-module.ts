import { join } from 'node:path';
import { functionsImport } from '../../cli/custom-functions.ts';
import { readOwnFiles } from '../../cli/site/own-files.ts';
import { programSource } from '../../cli/site/program-source.ts';
import { validatorsModule } from '../../engine/compiler/index.ts';
import type { Contents } from '../contents.ts';

/** Marks the import of a journey's `theme.css`, and holds the journey's id. */
export const THEME_QUERY = 'journey-theme';

const quote = JSON.stringify;

/** The source of the module that stands for a journey's folder. It evaluates no text, and holds no compiler. */
export async function journeyModule({ id, program, calls }: Contents, folder: string): Promise<string> {
  const { files, theme } = await readOwnFiles(folder);
  const pathOf = (name: string): string => join(folder, name).replaceAll('\\', '/');
  // Style sheets are reached through the theme. Vite cannot import a name that holds "?" or "#".
  const assets = [...files.keys()].filter((name) => !/\.css$|[?#]/.test(name));
  return [
    // The default theme comes first, so that the journey's own wins.
    `import 'journey-engine/theme.css';`,
    ...(theme === null ? [] : [`import ${quote(`${pathOf('theme.css')}?${THEME_QUERY}=${id}`)};`]),
    // A link cannot open a file that has been inlined.
    ...assets.map((name, index) => `import asset${index} from ${quote(`${pathOf(name)}?url&no-inline`)};`),
    functionsImport(program, folder),
    validatorsModule(program),
    programSource(program),
    `export default {
      id: ${quote(id)},
      program,
      validator,
      functions,
      calls: ${quote(calls)},
      assets: { ${assets.map((name, index) => `${quote(name)}: asset${index}`).join(', ')} },
    };`,
  ].join('\n');
}
