import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Backend } from '../../server/index.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder, type JourneyFolder } from '../journey-folder.ts';
import { portNumber } from '../port.ts';
import { messageOf } from '../report/explain-error.ts';
import { shownPath } from '../report/findings.ts';
import { withTemporarySite } from '../temporary-site.ts';
import type { Outcome, Terminal } from '../terminal.ts';

const DEFAULT_PORT = 3000;

interface ServeOptions {
  port?: string;
  data?: string;
  stopped: AbortSignal;
}

export async function serve(dir: string, options: ServeOptions, terminal: Terminal): Promise<Outcome> {
  const port = portFrom(options.port, terminal.env.PORT);
  const folder = openFolder(dir, terminal);
  const compiled = compileFolder(folder, terminal);
  if (compiled === undefined) return 'failed';

  const { stopped } = options;
  const whenStopped = stopped.aborted ? undefined : once(stopped, 'abort');
  const dataDir = options.data === undefined ? join(folder.path, '.data') : resolve(terminal.cwd, options.data);
  const backend = await loadBackend(folder);
  await withTemporarySite({ journey: compiled.journey, journeyDir: folder.path }, async (siteDir) => {
    const { startServer } = await import('../../server/start.ts');
    if (stopped.aborted) return;
    const server = await startServer({ siteDir, port, dataDir, backend });
    terminal.out(`Serving ${folder.shown} at ${server.url}/\n`);
    await whenStopped;
    await server.close();
  });
  return 'passed';
}

function portFrom(option: string | undefined, setting = ''): number {
  if (option === undefined && setting.trim() === '') return DEFAULT_PORT;
  return portNumber(option ?? setting, option === undefined ? 'The PORT setting' : '--port');
}

async function loadBackend(folder: JourneyFolder): Promise<Backend | undefined> {
  const file = ['backend/index.ts', 'backend/index.js'].find((name) => folder.files.size(name) !== undefined);
  if (file === undefined) return undefined;
  // Outside a package of "type": "module" the file is CommonJS, which has its own loader and wraps its exports again.
  (await import('tsx/cjs/api')).register();
  const loaded: unknown = await import(pathToFileURL(join(folder.path, file)).href).catch((cause: unknown) => {
    throw new Error(`${shownPath(folder, file)} cannot be loaded: ${messageOf(cause)}`, { cause });
  });
  const backend = defaultOf(defaultOf(loaded));
  if (!isBackend(backend)) {
    throw new Error(`${shownPath(folder, file)} must have a Fastify plugin, a function, as its default export.`);
  }
  return backend;
}

function defaultOf(exports: unknown): unknown {
  return typeof exports === 'object' && exports !== null && 'default' in exports ? exports.default : exports;
}

function isBackend(value: unknown): value is Backend {
  return typeof value === 'function';
}
