import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { whileServing } from '../serving.ts';
import { SOUND, workspace } from '../workspace.ts';

const FILES = {
  'a/journey.json': { ...SOUND, config: { demo: true, shop: { name: 'Sample shop', desks: 2 } } },
  'a/backend/index.js': `
    export default async (api, { config }) => { api.get('/config', async () => config); };
    export const commands = { show: { description: '', run: async (_, { print, config }) => print(config.shop.name) } };`,
  'live.json': '\uFEFF{ "demo": false, // for real\r\n "shop": { "name": "Real shop" } }',
};

test('serve gives the overrides to the backend and the browser, in production once demo is off', async () => {
  const env = { NODE_ENV: 'production', JOURNEY_CONFIG: 'live.json' };
  await whileServing(workspace(FILES), { args: ['a'], env }, async ([url]) => {
    const get = (path = '') => fetch(new URL(path, url));
    expect(await (await get('api/config')).json()).toEqual({ demo: false, shop: { name: 'Real shop', desks: 2 } });
    const script = /type="module" src="(.*?)"/.exec(await (await get()).text())?.[1];
    expect((await (await get(script)).text()).match(/(Real|Sample) shop/g)).toEqual(['Real shop']);
  });
});

test('demo mode is not served in production', async () => {
  expect(await workspace(FILES).journey(['serve', 'a'], { env: { NODE_ENV: 'production' } })).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(/demo mode .* \{ "demo": false \} .* --config/),
  });
});

test('build puts the overrides in the site, and leaves an existing config.json alone', async () => {
  const { cwd, journey, read } = workspace({ ...FILES, 'out/config.json': '{ "demo": true }' });
  expect((await journey(['build', 'a', '--out', 'out', '--config', 'live.json'])).code).toBe(0);
  const bundled = readdirSync(join(cwd, 'out/assets/bundle')).map((name) => read(`out/assets/bundle/${name}`));
  expect(bundled.join('').match(/(Real|Sample) shop/g)).toEqual(['Real shop']);
  expect(read('out/config.json')).toBe('{ "demo": true }');
});

test('--config comes before JOURNEY_CONFIG', async () => {
  const env = { JOURNEY_CONFIG: 'absent.json' };
  const { out } = await workspace(FILES).journey(['run', 'a', 'show', '--config', 'live.json'], { env });
  expect(out).toBe('Real shop\n');
});

test.each([
  [undefined, '--config must name a JSON file, and "bad.json" is not a file.'],
  ['{ "demo": false\n "shop": {} }', 'bad.json:1:16: A comma is missing here.'],
  ['[]', 'bad.json must hold one JSON object'],
  ['{ "demo": 0, "shops": {} }', `config:\n  "demo" must be true or false, not a number.\n  "shops" is not one of`],
])('the overrides %j are refused before anything is written', async (content, message) => {
  const { cwd, journey } = workspace({ ...FILES, ...(content === undefined ? {} : { 'bad.json': content }) });
  for (const line of ['serve a', 'build a --out out', 'run a show']) {
    const outcome = await journey([...line.split(' '), '--config', 'bad.json']);
    expect(outcome).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
  }
  expect(['out', 'a/.data'].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
});
