import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { requirePeers } from '../optional-peers.ts';

export const HOST = '127.0.0.1';

const CONFIG = fileURLToPath(new URL('../../stories/config', import.meta.url));
const PACKAGES = ['storybook', '@storybook/react-vite', '@storybook/addon-a11y'] as const;
const KEPT_OUTPUT = 4000;
const POLL_MS = 100;

/** Ends Storybook if this process is killed, and has no chance to end it. */
const WITH_PARENT = 'data:text/javascript,process.on("disconnect", () => process.exit(1)); process.channel?.unref();';

const { resolve } = createRequire(import.meta.url);

/** Throws, with the line that installs them, unless Storybook's packages are there. */
export function requireStorybook(): void {
  requirePeers('A preview needs Storybook.', PACKAGES);
}

/**
 * Runs Storybook in a process of its own, as it takes over the working folder, the console and the exit code. Settles
 * once that process has gone, and rejects if it failed before `stopped`.
 */
async function runStorybook(args: string[], workspace: string, stopped: AbortSignal): Promise<void> {
  if (stopped.aborted) return;
  const shared = ['--config-dir', CONFIG, '--disable-telemetry', '--loglevel', 'warn'];
  const child = fork(resolve('storybook/internal/bin/dispatcher'), [...args, ...shared], {
    cwd: workspace,
    execArgv: ['--import', WITH_PARENT],
    env: {
      ...process.env,
      NODE_ENV: args[0] === 'dev' ? 'development' : 'production',
      CACHE_DIR: join(workspace, 'cache'),
      STORYBOOK_PROJECT_ROOT: workspace,
      STORYBOOK_DISABLE_TELEMETRY: 'true',
    },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => (output = (output + String(chunk)).slice(-KEPT_OUTPUT)));
  }
  const stop = (): boolean => child.kill();
  stopped.addEventListener('abort', stop);
  await once(child, 'close').finally(() => stopped.removeEventListener('abort', stop));
  if (child.exitCode !== 0 && !child.killed) {
    throw new Error(`Storybook failed. It said:\n${stripVTControlCharacters(output).trim()}`);
  }
}

/** Storybook empties `outDir` first. */
export function buildStorybook(workspace: string, outDir: string, stopped: AbortSignal): Promise<void> {
  return runStorybook(['build', '--quiet', '--output-dir', outDir], workspace, stopped);
}

/** Serves until `stopped`. `whileServing` starts once pages can be opened, and must end when its signal aborts. */
export async function serveStorybook(
  { workspace, port, stopped }: { workspace: string; port: number; stopped: AbortSignal },
  whileServing: (url: string, ended: AbortSignal) => Promise<void>,
): Promise<void> {
  const url = `http://${HOST}:${port}/`;
  const ending = new AbortController();
  const ended = AbortSignal.any([stopped, ending.signal]);
  const args = ['dev', '--host', HOST, '--port', String(port), '--exact-port', '--ci', '--no-version-updates'];
  const work = [
    runStorybook(args, workspace, ended),
    answers(`${url}index.json`, ended).then((isUp) => (isUp ? whileServing(url, ended) : undefined)),
  ].map((each) => each.finally(() => ending.abort()));
  await Promise.allSettled(work);
  await Promise.all(work);
}

async function answers(url: string, signal: AbortSignal): Promise<boolean> {
  while (!signal.aborted) {
    const reply = await fetch(url, { signal }).catch(() => undefined);
    await reply?.body?.cancel();
    if (reply) return true;
    await pause(POLL_MS);
  }
  return false;
}
