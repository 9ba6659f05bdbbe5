import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSite } from '../../../../cli/site/build-site.ts';
import type { JsonObject } from '../../../../engine/expression/json.ts';
import backend, { commands } from '../../../../journeys/business-ordering/backend/index.ts';
import { startServer } from '../../../../server/start.ts';
import { openTools } from '../../../../server/tools/open-tools.ts';
import { noteOutage } from '../../support/outages.ts';
import { compileFolder } from '../../support/sites.ts';

const journeyDir = fileURLToPath(new URL('../../../../journeys/business-ordering', import.meta.url));

/** The shop is served here as well as at the root. */
export const BASE_PATH = '/business/order';

export interface Shop {
  url: string;
  /** Holds the database's files. */
  dataDir: string;
  /** Moves the provider's clock, and not the browser's. */
  advanceClock: (ms: number) => void;
  /** Runs one of the operator's commands on the shop's database, and gives what it printed. */
  operate: (command: string, ...args: string[]) => Promise<string>;
  /** Keeps the port and the database. */
  restart: () => Promise<void>;
  close: () => Promise<void>;
}

export interface BuiltShop {
  siteDir: string;
  config: JsonObject;
  remove: () => Promise<void>;
}

export async function buildShop(): Promise<BuiltShop> {
  const journey = compileFolder(journeyDir);
  const siteDir = await mkdtemp(join(tmpdir(), 'journey-shop-site-'));
  await buildSite({ journey, journeyDir, outDir: siteDir, readsConfig: false });
  return { siteDir, config: journey.program.config, remove: () => rm(siteDir, { recursive: true }) };
}

/** Serves the shop with its real provider, on a new database. */
export async function openShop({ siteDir, config }: BuiltShop): Promise<Shop> {
  const dataDir = await mkdtemp(join(tmpdir(), 'journey-shop-data-'));
  let aheadMs = 0;
  const settings = { dataDir, config, now: () => new Date(Date.now() + aheadMs) };
  // As deployed, so that a rate limit too low for a shopper fails these tests.
  const deployed = { isDeployed: true, env: { LOG_LEVEL: 'warn', SHUTDOWN_GRACE_SECONDS: '5' } };
  const serve = (port: number) =>
    startServer({ ...settings, ...deployed, siteDir, port, backend, bases: ['', BASE_PATH] });
  let server = await serve(0);

  return {
    url: server.url,
    dataDir,
    advanceClock(ms) {
      aheadMs += ms;
    },
    async operate(name, ...args) {
      const command = commands[name];
      if (!command) throw new Error(`The provider has no command "${name}".`);
      const lines: string[] = [];
      const { tools, close } = await openTools(settings);
      await command.run(args, { ...tools, cwd: dataDir, print: (line) => lines.push(line) }).finally(close);
      return lines.join('\n');
    },
    async restart() {
      noteOutage(server.url);
      await server.close();
      server = await serve(Number(new URL(server.url).port));
    },
    async close() {
      noteOutage(server.url);
      await server.close();
      await rm(dataDir, { recursive: true });
    },
  };
}
