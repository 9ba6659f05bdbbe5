import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openFolder } from '../../../cli/journey-folder.ts';
import { buildSite } from '../../../cli/site/build-site.ts';
import { compile } from '../../../engine/compiler/index.ts';
import type { CompiledJourney } from '../../../engine/runtime/index.ts';
import type { Backend } from '../../../server/backend.ts';
import { startServer, type ServerOptions } from '../../../server/start.ts';
import { noteOutage } from './outages.ts';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const JOURNEYS = {
  callback: fromHere('../../fixtures/callback'),
  gallery: fromHere('../fixtures/gallery'),
  behaviours: fromHere('../fixtures/behaviours'),
  german: fromHere('../fixtures/german'),
  store: fromHere('../fixtures/store'),
};

export interface ServedJourney {
  /** The origin, with no trailing slash. */
  url: string;
  siteDir: string;
  /** Stops the server and removes its files. */
  close: () => Promise<void>;
}

export function compileFolder(journeyDir: string): CompiledJourney {
  const ignore = (): void => undefined;
  const terminal = { cwd: '.', command: '', env: {}, out: ignore, err: ignore, stopSignal: () => AbortSignal.abort() };
  const { journey, findings } = compile(openFolder(journeyDir, terminal).files);
  if (!journey) throw new Error(`${journeyDir} does not compile:\n${JSON.stringify(findings, null, 2)}`);
  return journey;
}

/** Builds a journey's folder, and serves it under the strict policy on a free port. */
export async function serveJourney(
  journeyDir: string,
  backend?: Backend,
  { readsConfig = false, ...options }: Partial<ServerOptions> & { readsConfig?: boolean } = {},
): Promise<ServedJourney> {
  const journey = compileFolder(journeyDir);
  const folder = await mkdtemp(join(tmpdir(), 'journey-e2e-'));
  const siteDir = join(folder, 'site');
  await buildSite({ journey, journeyDir, outDir: siteDir, readsConfig });
  const server = await startServer({ siteDir, port: 0, dataDir: join(folder, 'data'), backend, journey, ...options });
  return {
    url: server.url,
    siteDir,
    async close() {
      noteOutage(server.url);
      await server.close();
      await rm(folder, { recursive: true });
    },
  };
}
