import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import postcss from 'postcss';
import type { FSWatcher, Plugin } from 'vite';
import { isWithin } from '../../cli/journey-folder.ts';
import { messageOf } from '../../cli/report/explain-error.ts';
import { formatFindings } from '../../cli/report/findings.ts';
import { lintJourney } from '../../engine/compiler/index.ts';
import { isDropping } from '../../engine/compiler/source/folders.ts';
import { MAIN_FILE } from '../../engine/compiler/source/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { scopeCss, WRAPPER } from '../scope-css.ts';
import { journeyModule, THEME_QUERY } from './journey-module.ts';
import { writeDeclarations } from './write-declarations.ts';

const PREFIX = '\0journey:';
const SUFFIX = '/journey';
const IMPORT = /(^|\/)journey(\.js)?$/;
const SCRIPTS = ['js', 'mjs', 'jsx', 'ts', 'mts', 'tsx'];

/** Compiles a journey that is imported as `./FOLDER/journey`, and keeps its types in `FOLDER/journey.d.ts`. */
export function journey(): Plugin {
  const folders = new Set<string>();
  let root = process.cwd();
  let watcher: FSWatcher | undefined;

  return {
    name: 'journey-engine',

    // A linked copy of the package would otherwise bring its own React.
    config: () => ({ resolve: { dedupe: ['react', 'react-dom'] } }),
    configResolved: (config) => void (root = config.root),
    configureServer: (server) => void (watcher = server.watcher),

    resolveId: {
      order: 'pre',
      handler(source, importer) {
        if (source.startsWith(PREFIX)) return source;
        if (!IMPORT.test(source) || importer === undefined) return null;
        // Vite has already replaced an alias with its path.
        if (!source.startsWith('.') && !isAbsolute(source)) return null;
        const written = dirname(source);
        const folder = [resolve(dirname(importer), written), ...(isAbsolute(source) ? [join(root, written)] : [])].find(
          isJourney,
        );
        return folder === undefined ? null : idOf(folder);
      },
    },

    async load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const path = resolve(id.slice(PREFIX.length, -SUFFIX.length));
      folders.add(path);
      if (watcher) watcher.add(path);
      else this.addWatchFile(path);

      let compiled: ReturnType<typeof compileFolder>;
      try {
        compiled = compileFolder(relative(root, path) || '.', root);
      } catch (error) {
        // The plugin's own stack would only bury the findings.
        return this.error({ message: messageOf(error), id: join(path, MAIN_FILE), stack: '' });
      }
      const { folder } = compiled;
      const advice = formatFindings(folder, lintJourney(folder.files));
      if (advice !== '') this.warn(advice.trimEnd());
      await writeDeclarations(path, compiled.declarations()).catch((error: unknown) => {
        this.warn(`The journey's types were not updated: ${messageOf(error)}`);
      });
      return journeyModule(compiled.journey, path);
    },

    // Vite has by now inlined the theme's imports, and has not yet turned it into a script.
    transform(css, id) {
      const journeyId = id.includes(THEME_QUERY) ? new URLSearchParams(id.split('?')[1]).get(THEME_QUERY) : null;
      if (journeyId === null) return null;
      const wrapper = `${WRAPPER}:where([data-journey=${JSON.stringify(journeyId)}])`;
      return { code: scopeCss(postcss.parse(css), wrapper).toString(), map: { mappings: '' } };
    },

    hotUpdate({ type, file, modules }) {
      // Vite swaps an edited style sheet by itself.
      if (type === 'update' && file.endsWith('.css')) return;
      const changed = [...folders]
        .filter((folder) => isPartOf(folder, file))
        .flatMap((folder) => this.environment.moduleGraph.getModuleById(idOf(folder)) ?? []);
      return changed.length === 0 ? undefined : [...modules, ...changed];
    },
  };
}

const idOf = (folder: string): string => PREFIX + folder.replaceAll('\\', '/') + SUFFIX;

/** A script of the host's by that name keeps its import. */
function isJourney(folder: string): boolean {
  const has = (name: string): boolean => existsSync(join(folder, name));
  return has(MAIN_FILE) && !SCRIPTS.some((ending) => has(`journey.${ending}`));
}

/** Scripts, such as its types or its backend, are not compiled with it. */
function isPartOf(folder: string, file: string): boolean {
  const names = relative(folder, file).split(/[\\/]/);
  const isScript = names[0] !== 'assets' && SCRIPTS.some((ending) => file.endsWith(`.${ending}`));
  return isWithin(file, folder) && !names.some(isDropping) && !isScript;
}
