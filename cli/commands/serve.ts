import { once } from 'node:events';
import { isIP } from 'node:net';
import { readBasePaths, type BasePaths } from '../../server/base-paths.ts';
import { errorMessage } from '../../server/error-details.ts';
import { createLog } from '../../server/log.ts';
import { readSettings, refuseFaults } from '../../server/settings.ts';
import { configuredJourney } from '../config/configured-journey.ts';
import { dataFolder } from '../data-folder.ts';
import { openFolder } from '../journey-folder.ts';
import { loadBackend } from '../load-backend.ts';
import { portNumber } from '../port.ts';
import { withTemporarySite } from '../temporary-site.ts';
import type { Outcome, Terminal } from '../terminal.ts';

const DEFAULT_PORT = 3000;
const DEMO_IN_PRODUCTION =
  'A journey in demo mode is not served with NODE_ENV=production. Put { "demo": false } in a file, and name it with --config or JOURNEY_CONFIG.';

export interface ServeOptions {
  port?: string;
  host?: string;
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
  const folder = openFolder(dir, terminal);
  const { settings, faults } = readSettings(env, true);

  function attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      faults.push(errorMessage(error));
      return undefined;
    }
  }

  const port = attempt(() => portFrom(options.port, env.PORT));
  const host = attempt(() => hostFrom(options.host, env.HOST));
  const bases = attempt(() => basesFrom(options.base, env.BASE_PATH));
  const journey = attempt(() => configuredJourney(folder, options.config, terminal));
  if (env.NODE_ENV === 'production' && journey?.program.config.demo === true) faults.push(DEMO_IN_PRODUCTION);
  refuseFaults(faults);
  if (!journey || !bases || port === undefined) return 'failed';

  const { stopped } = options;
  const whenStopped = stopped.aborted ? undefined : once(stopped, 'abort');
  const dataDir = dataFolder(options.data, folder, terminal);
  const backend = (await loadBackend(folder))?.plugin;
  await withTemporarySite({ journey, journeyDir: folder.path, readsConfig: false }, async (siteDir) => {
    const { startServer } = await import('../../server/start.ts');
    if (stopped.aborted) return;
    const log = createLog(terminal.err, settings.logLevel);
    const place = { port, host, bases, siteDir, dataDir };
    const server = await startServer({ ...place, journey, backend, env, log, isDeployed: true });
    terminal.out(bases.map((base) => `Serving ${folder.shown} at ${server.url}${base}/\n`).join(''));
    await whenStopped;
    await server.close();
  });
  return 'passed';
}

function hostFrom(option: string | undefined, setting = ''): string | undefined {
  if (option === undefined && setting.trim() === '') return undefined;
  const host = (option ?? setting).trim().replace(/^\[(.*)\]$/, '$1');
  if (isIP(host) !== 0 || /^[a-z][\w.-]*$/i.test(host)) return host;
  const source = option === undefined ? 'The HOST setting' : '--host';
  throw new Error(`${source} must be an address or a name, with no port, such as 0.0.0.0, not "${option ?? setting}".`);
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
