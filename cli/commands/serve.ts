import { once } from 'node:events';
import { readBasePaths, type BasePaths } from '../../server/base-paths.ts';
import { configuredJourney } from '../config/configured-journey.ts';
import { dataFolder } from '../data-folder.ts';
import { openFolder } from '../journey-folder.ts';
import { loadBackend } from '../load-backend.ts';
import { portNumber } from '../port.ts';
import { withTemporarySite } from '../temporary-site.ts';
import type { Outcome, Terminal } from '../terminal.ts';

const DEFAULT_PORT = 3000;

export interface ServeOptions {
  port?: string;
  data?: string;
  config?: string;
  base?: string[];
}

export async function serve(
  dir: string,
  options: ServeOptions & { stopped: AbortSignal },
  terminal: Terminal,
): Promise<Outcome> {
  const { env } = terminal;
  const port = portFrom(options.port, env.PORT);
  const bases = basesFrom(options.base, env.BASE_PATH);
  const folder = openFolder(dir, terminal);
  const journey = configuredJourney(folder, options.config, terminal);
  if (journey === undefined) return 'failed';
  const { config } = journey.program;
  if (env.NODE_ENV === 'production' && config.demo === true) {
    throw new Error(
      'A journey in demo mode is not served with NODE_ENV=production. Put { "demo": false } in a file, and name it with --config or JOURNEY_CONFIG.',
    );
  }

  const { stopped } = options;
  const whenStopped = stopped.aborted ? undefined : once(stopped, 'abort');
  const dataDir = dataFolder(options.data, folder, terminal);
  const backend = (await loadBackend(folder))?.plugin;
  await withTemporarySite({ journey, journeyDir: folder.path }, async (siteDir) => {
    const { startServer } = await import('../../server/start.ts');
    if (stopped.aborted) return;
    const server = await startServer({ siteDir, port, dataDir, backend, config, env, bases });
    terminal.out(bases.map((base) => `Serving ${folder.shown} at ${server.url}${base}/\n`).join(''));
    await whenStopped;
    await server.close();
  });
  return 'passed';
}

function portFrom(option: string | undefined, setting = ''): number {
  if (option === undefined && setting.trim() === '') return DEFAULT_PORT;
  return portNumber(option ?? setting, option === undefined ? 'The PORT setting' : '--port');
}

function basesFrom(option: string[] | undefined, setting = ''): BasePaths {
  if (option !== undefined) return readBasePaths(option, '--base');
  const listed = setting.split(',').filter((path) => path.trim() !== '');
  return readBasePaths(listed, 'Each path in the BASE_PATH setting');
}
