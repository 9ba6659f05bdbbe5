import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { validatorsModule } from '../../engine/compiler/index.ts';
import type { Program } from '../../engine/runtime/index.ts';
import { functionsImport } from '../custom-functions.ts';
import { leaveOutUnused } from './leave-out.ts';
import { contentsByName, productionBuild } from './production-build.ts';
import { programSource } from './program-source.ts';

const RENDERER = normalizePath(fileURLToPath(new URL('../../renderer', import.meta.url)));
const STARTER = `${RENDERER}/site/start-site.tsx`;
const ENTRY = 'journey:entry';
const VALIDATORS = 'journey:validators';

/** Every name is a path from the site's root. */
export interface Bundle {
  files: Map<string, string | Uint8Array>;
  script: string;
  styles: string[];
  icon: string;
}

/** Bundles the renderer, the runtime and one program, in memory. `starter` is the file that exports `startSite`. */
export async function bundle(program: Program, journeyDir: string, starter = STARTER): Promise<Bundle> {
  const output = await productionBuild({
    root: RENDERER,
    base: './',
    plugins: [
      journeyModules(program, journeyDir, normalizePath(starter)),
      leaveOutUnused(program, { root: posix.dirname(RENDERER), keepsFunctions: starter !== STARTER }),
    ],
    build: {
      // Apart from the journey's own assets, so that a host can cache these hashed files for good.
      assetsDir: 'assets/bundle',
      // A file's hash takes in its modules' paths, as seen from here.
      rolldownOptions: { input: { journey: ENTRY }, cwd: RENDERER },
    },
  });
  const names = output.map((file) => file.fileName);
  const script = output.find((file) => file.type === 'chunk' && file.isEntry)?.fileName;
  const icon = names.find((name) => name.endsWith('.svg'));
  if (script === undefined || icon === undefined) throw new Error('The bundler did not produce the site’s files.');
  return {
    files: contentsByName(output),
    script,
    styles: names.filter((name) => name.endsWith('.css')),
    icon,
  };
}

function journeyModules(program: Program, journeyDir: string, starter: string): Plugin {
  const quote = JSON.stringify;
  const sources = new Map([
    [`\0${VALIDATORS}`, validatorsModule(program)],
    [
      `\0${ENTRY}`,
      `import ${quote(`${RENDERER}/theme/theme.css`)};
       import { startSite } from ${quote(starter)};
       import { validator } from ${quote(VALIDATORS)};
       ${functionsImport(program, journeyDir)}
       ${programSource(program)}
       startSite({ program, validator, functions });`,
    ],
  ]);
  return {
    name: 'journey-modules',
    enforce: 'pre',
    async buildStart() {
      const source = await this.fs.readFile(`${RENDERER}/theme/icon.svg`);
      this.emitFile({ type: 'asset', name: 'icon.svg', source });
    },
    resolveId: { filter: { id: /^journey:/ }, handler: (id) => `\0${id}` },
    load: { filter: { id: /journey:\w+$/ }, handler: (id) => sources.get(id) },
  };
}
