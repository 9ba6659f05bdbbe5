import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const NOBODY = 65534;

/** Starts an empty PostgreSQL from the programs in `bin`. Stopping it deletes it. */
export async function startPostgres(bin: string) {
  const folder = mkdtempSync(join(tmpdir(), 'journey-postgres-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, env: { ...process.env, LC_ALL: 'C' }, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  const password = randomBytes(16).toString('hex');
  writeFileSync(join(folder, 'password'), password, { mode: 0o644 });

  try {
    const setup = [
      '-D',
      'data',
      '-U',
      'postgres',
      '-A',
      'scram-sha-256',
      '--pwfile=password',
      '-E',
      'UTF8',
      '--no-sync',
    ];
    execFileSync(join(bin, 'initdb'), setup, { ...options, stdio: 'pipe' });

    const port = await freePort();
    const settings = [
      'listen_addresses=127.0.0.1',
      `port=${port}`,
      'unix_socket_directories=',
      'fsync=off',
      'max_connections=500',
    ];
    const server = spawn(join(bin, 'postgres'), ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])], {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    process.once('exit', () => server.kill('SIGQUIT'));
    const exited = once(server, 'exit');
    await new Promise<void>((ready, failed) => {
      let log = '';
      server.stderr.on('data', function untilReady(text) {
        log += String(text);
        if (!log.includes('ready to accept connections')) return;
        server.stderr.off('data', untilReady).resume();
        ready();
      });
      exited.then(() => failed(new Error(`PostgreSQL did not start:\n${log}`)), failed);
    });

    return {
      url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
      async stop() {
        server.kill('SIGQUIT');
        await exited;
        remove();
      },
    };
  } catch (error) {
    remove();
    throw error;
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
