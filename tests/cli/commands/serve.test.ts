import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { whileServing } from '../serving.ts';
import { SOUND, workspace } from '../workspace.ts';

const BACKEND = `export default async (app) => { app.get('/ping', async () => ({ pong: true })); };`;

test('it serves the journey and its backend on PORT until it is stopped', async () => {
  const { cwd, journey } = workspace({ 'a/journey.json': SOUND, 'a/backend/index.js': BACKEND });
  const stop = new AbortController();
  let finished: ReturnType<typeof journey> | undefined;
  const line = await new Promise<string>((out, err) => {
    finished = journey(['serve', 'a'], { env: { PORT: '0' }, out, err, stopSignal: () => stop.signal });
  });
  const url = line.replace('Serving a at ', '').trim();
  try {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/?$/);
    expect(await (await fetch(url)).text()).toContain('<script');
    expect(await (await fetch(new URL('/api/ping', url))).json()).toEqual({ pong: true });
    expect(existsSync(join(cwd, 'a/.data'))).toBe(true);
  } finally {
    stop.abort();
  }
  expect((await finished)?.code).toBe(0);
});

test.each([
  [['--base', '/shop', '--base', 'buy/now'], { BASE_PATH: '/other' }],
  [[], { BASE_PATH: '/shop/, /buy/now,' }],
])('%j with the settings %j serves under two bases', async (args, env) => {
  const space = workspace({ 'a/journey.json': SOUND, 'a/backend/index.js': BACKEND });
  await whileServing(space, { args: ['a', ...args], env }, async (urls) => {
    expect(urls.map((url) => new URL(url).pathname)).toEqual(['/shop/', '/buy/now/']);
    for (const url of urls) expect(await (await fetch(`${url}api/ping`)).json()).toEqual({ pong: true });
  });
});

test.each([
  [['--port', '80a'], {}, '--port must be a whole number from 0 to 65535, not "80a".'],
  [['--port', '65536'], { PORT: '0' }, '--port must be a whole number from 0 to 65535, not "65536".'],
  [[], { PORT: '-1' }, 'The PORT setting must be a whole number from 0 to 65535, not "-1".'],
])('the port %j with the settings %j is refused', async (args, env, message) => {
  const { journey } = workspace({ 'a/journey.json': SOUND });
  expect(await journey(['serve', 'a', ...args], { env })).toEqual({ code: 2, out: '', err: `error: ${message}\n` });
});

test.each([
  ['throw new Error("No key");', 'a/backend/index.js cannot be loaded: No key'],
  ['export const plugin = 1;', 'a/backend/index.js must have a Fastify plugin, a function, as its default export.'],
])('the backend %s is refused', async (source, message) => {
  const { journey } = workspace({ 'a/journey.json': SOUND, 'a/backend/index.js': source });
  expect(await journey(['serve', 'a'])).toEqual({ code: 2, out: '', err: `error: ${message}\n` });
});

test('--host comes before HOST, and a deployment has its probes and its funnel', async () => {
  const space = workspace({ 'a/journey.json': SOUND });
  await whileServing(space, { args: ['a', '--host', 'localhost'], env: { HOST: 'not a host' } }, async ([url]) => {
    expect(url).toMatch(/^http:\/\/localhost:\d+\/$/);
    expect(await (await fetch(`${url}api/_journey/ready`)).json()).toEqual({ status: 'ready' });
    expect(await (await fetch(url!)).text()).toContain('journey-funnel');
  });
});

test('one start names every option and setting that is wrong, and no password', async () => {
  const { journey } = workspace({ 'a/journey.json': SOUND });
  const env = { DATABASE_URL: 'mysql://ann:hunter2@db/a', RATE_LIMIT: 'lots', JOURNEY_CONFIG_DEMO: 'false' };
  const { code, err } = await journey(['serve', 'a', '--host', '0.0.0.0:80'], { env });
  expect(code).toBe(2);
  expect(err).toMatch(/RATE_LIMIT.*DATABASE_URL.*--host.*JOURNEY_CONFIG_DEMO/s);
  expect(err).not.toContain('hunter2');
});
