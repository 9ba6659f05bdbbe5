import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { noteOutage } from './outages.ts';
import { test as base } from './test.ts';

const BIN = join(import.meta.dirname, '../../../bin/journey.js');

/** Nothing of the developer's own, such as a database or a mail server, reaches the commands. */
const env = { PATH: process.env.PATH };

interface Served {
  url: string;
  dataDir: string;
  /** Runs `journey export`, which also writes the uploads to `filesDir`. */
  exported: () => Promise<{ submissions: { reference: string; answers: unknown }[]; filesDir: string }>;
}

export const test = base.extend<{ serve: (journeyDir: string) => Promise<Served> }>({
  /** Runs the real `journey serve` until the test ends. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'journey-served-'));
    const [dataDir, filesDir] = [join(folder, 'data'), join(folder, 'files')];
    const stops: (() => Promise<unknown>)[] = [];
    await use(async (journeyDir) => {
      const child = spawn(process.execPath, [BIN, 'serve', journeyDir, '--port', '0', '--data', dataDir], { env });
      const exited = once(child, 'exit');
      stops.push(() => (child.kill(), exited));
      let errors = '';
      child.stderr.on('data', (chunk) => (errors += String(chunk)));
      const [said] = await Promise.race([once(child.stdout, 'data'), exited]);
      const url = /http:\S+/.exec(String(said))?.[0];
      if (url === undefined) throw new Error(`journey serve did not start: ${String(said)}\n${errors}`);
      stops.unshift(async () => noteOutage(url));
      async function exported(): ReturnType<Served['exported']> {
        const args = [BIN, 'export', journeyDir, '--data', dataDir, '--format', 'jsonl', '--files', filesDir];
        const { stdout } = await promisify(execFile)(process.execPath, args, { env });
        const lines = stdout.split('\n').filter(Boolean);
        return { submissions: lines.map((line) => JSON.parse(line)), filesDir };
      }
      return { url, dataDir, exported };
    });
    await Promise.all(stops.map((stop) => stop()));
    await rm(folder, { recursive: true });
  },
});
