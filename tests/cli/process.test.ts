import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SOUND, workspace } from './workspace.ts';

const BIN = resolve('bin/journey.js');

// Shaped like this package's own scripts: an npm within an npm, each with a shell that outlives its command.
const PACKAGE = {
  scripts: { start: 'npm run -s journey -- serve a --port 0 && true', journey: `true && node "${BIN}"` },
};

test('under npm, paths are relative to where it was typed, and long output survives a pipe', () => {
  const keys = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`unknown${index}`, 1]));
  const { cwd } = workspace({ 'package.json': PACKAGE, 'sub/a/journey.json': { ...SOUND, ...keys } });
  const args = ['run', '-s', 'journey', '--', 'lint', 'a', '--format', 'json'];
  const { status, stdout } = spawnSync('npm', args, { cwd: join(cwd, 'sub'), encoding: 'utf8', maxBuffer: 1e7 });
  const { findings } = JSON.parse(stdout);
  expect([status, findings.length, findings[0].file]).toEqual([1, 2000, 'a/journey.json']);
});

test.each([
  ['node', [BIN, 'serve', 'a', '--port', '0'], 'SIGINT'],
  ['npm', ['start', '-s'], 'SIGTERM'],
] as const)('serve started by %s leaves nothing behind when that is stopped', async (program, args, signal) => {
  const { cwd } = workspace({
    'package.json': PACKAGE,
    'tmp/.keep': '',
    'a/journey.json': SOUND,
    'a/backend/index.ts': 'export default async (): Promise<void> => { setInterval(() => {}, 1000); };',
  });
  const sites = () => readdirSync(join(cwd, 'tmp')).filter((name) => name.startsWith('journey-site-'));
  const env = { ...process.env, TMPDIR: join(cwd, 'tmp') };
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => {
    if (child.pid !== undefined && !child.stdout.closed) process.kill(-child.pid, 'SIGKILL');
  });
  expect(String(await Promise.race([once(child.stdout, 'data'), once(child, 'close')]))).toMatch(/^Serving a at http:/);
  expect(sites()).toHaveLength(1);

  child.kill(signal);
  // The pipe closes only when every process that holds it has ended.
  await once(child, 'close');
  expect(sites()).toEqual([]);
});
