import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { SOUND, workspace } from '../workspace.ts';

const ROOT = join(import.meta.dirname, '../../..');

test('--help gives an example', async () => {
  expect((await workspace().journey(['preview', '--help'])).out).toContain('Example:\n  journey preview my-journey');
});

test.each([[[]], [['--out', 'out']]])('a broken journey is refused, with %j', async (options) => {
  const { cwd, journey } = workspace({ 'a/journey.json': { ...SOUND, start: 'asc' } });
  const { code, out, err } = await journey(['preview', 'a', ...options]);
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(err).toContain('Did you mean "ask"?');
  expect(readdirSync(cwd)).toEqual(['a']);
});

test.each([
  [['--port', 'many'], '--port must be a whole number from 0 to 65535, not "many".'],
  [['--port', '1', '--out', 'out'], 'cannot be used with'],
  [['--out', 'a'], `"a" holds the journey's own files.`],
  [['--out', 'a/assets/preview'], `holds the journey's own files.`],
  [['--out', 'site'], '"site" holds a site that "build" wrote.'],
  [['--out', 'out'], 'The build was stopped, and "out" was not changed.'],
])('%j is unable to run', async (options, message) => {
  const site = { 'site/.journey-build': '404.html\n', 'site/404.html': '' };
  const { cwd, journey } = workspace({ 'a/journey.json': SOUND, ...site });
  expect(await journey(['preview', 'a', ...options])).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual(['a', 'site']);
});

test('a port that is in use is named', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const { code, err } = await workspace({ 'a/journey.json': SOUND }).journey(['preview', 'a', '--port', String(port)]);
  expect({ code, err }).toEqual({ code: 2, err: expect.stringContaining(`Port ${port} is in use.`) });
});

test("a build leaves someone else's files as they are", async () => {
  const { cwd, journey, read } = workspace({ 'a/journey.json': SOUND, 'out/index.html': 'mine' });
  const stopSignal = () => new AbortController().signal;
  const { code, out, err } = await journey(['preview', 'a', '--out', 'out'], { stopSignal });
  expect({ code, err }).toEqual({ code: 2, err: expect.stringContaining('was not written by an earlier build') });
  expect(out).toContain('No scenario reaches the screen "done".');
  expect([readdirSync(join(cwd, 'out')), read('out/index.html')]).toEqual([['index.html'], 'mine']);
});

test('without Storybook, the command prints the line that installs it', () => {
  const { cwd } = workspace({ 'a/journey.json': SOUND });
  for (const name of [...manifest.files.filter((each) => !each.startsWith('!')), 'package.json']) {
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  }
  mkdirSync(join(cwd, 'node_modules'));
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((each) => !each.includes('storybook'))) {
    symlinkSync(join(ROOT, 'node_modules', name), join(cwd, 'node_modules', name));
  }
  const options = { cwd, env: {}, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, ['bin/journey.js', 'preview', 'a'], options);
  expect(stderr).toContain(
    '\n  npm install --save-dev storybook@10 @storybook/react-vite@10 @storybook/addon-a11y@10\n',
  );
  expect(status).toBe(2);
});
