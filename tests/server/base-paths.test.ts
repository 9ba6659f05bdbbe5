import { once } from 'node:events';
import { get as httpGet, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { readBasePaths } from '../../server/base-paths.ts';
import type { Backend } from '../../server/index.ts';
import type { ServerOptions } from '../../server/start.ts';
import { page, serve, tempFolder } from './harness.ts';

const backend: Backend = (api, { siteUrl }) => {
  api.get('/where', (request) => siteUrl(request));
  return Promise.resolve();
};

async function get(path: string, options: Partial<ServerOptions> = {}, headers: Record<string, string> = {}) {
  const siteDir = tempFolder({
    'index.html': page('./', 'Start'),
    'pay/card/index.html': `<script src="base.js"></script>${page('../../', 'Card')}`,
    'assets/logo.svg': '<svg/>',
  });
  const { url } = await serve({ siteDir, backend, bases: ['/shop', '/shop/Trade', '/buy'], ...options });
  const [reply] = (await once(httpGet(url + path, { headers }), 'response')) as [IncomingMessage];
  return { url, status: reply.statusCode, location: reply.headers.location, text: await text(reply) };
}

test.each([
  ['/shop', '/shop/', 'Start'],
  ['/shop/', '/shop/', 'Start'],
  ['/buy?from=mail', '/buy/', 'Start'],
  ['/buy/pay/card', '/buy/', 'Card'],
  ['/SHOP/pay/card/', '/shop/', 'Card'],
  ['/shop/trade/pay/card', '/shop/Trade/', 'Card'],
  ['/shop/trader/no/such/screen', '/shop/', 'Start'],
])('%s is a page based at %s', async (path, base, title) => {
  expect(await get(path)).toMatchObject({ status: 200, text: page(base, title) });
});

test.each([
  ['/', '/shop/'],
  ['/?from=mail&to=%2F', '/shop/?from=mail&to=%2F'],
  ['/shopping', '/shop/'],
])('%s is outside every base, and redirects to %s', async (path, location) => {
  expect(await get(path)).toMatchObject({ status: 302, location });
});

test('the root can be a base beside others', async () => {
  expect((await get('/pay/card', { bases: ['/shop', ''] })).text).toBe(page('/', 'Card'));
});

test('files are served under a base only', async () => {
  expect((await get('/buy/assets/logo.svg')).text).toBe('<svg/>');
  expect((await get('/assets/logo.svg')).status).toBe(404);
});

test('an unknown API path is a 404 that names it as it was asked for', async () => {
  expect(await get('/buy/api/gone')).toMatchObject({ status: 404, text: expect.stringContaining('GET /buy/api/gone') });
});

describe('siteUrl', () => {
  test.each([
    ['/buy/api/where', '/buy/'],
    ['/api/where', '/shop/'],
  ])('for %s is this server and %s, whatever the headers claim', async (path, base) => {
    const reply = await get(path, {}, { host: 'other.example', 'x-forwarded-host': 'other.example' });
    expect(reply.text).toBe(reply.url + base);
  });

  test('keeps the name localhost, to which the browser’s cookies belong', async () => {
    const reply = await get('/api/where', { bases: [''] }, { host: 'localhost:1' });
    expect(reply.text).toBe(`http://localhost:${new URL(reply.url).port}/`);
  });

  test.each([
    ['https://example.com', 'https://example.com/buy/'],
    ['https://example.com/order', 'https://example.com/order/'],
  ])('with the PUBLIC_URL %s is %s', async (PUBLIC_URL, expected) => {
    expect((await get('/buy/api/where', { env: { PUBLIC_URL } })).text).toBe(expected);
  });

  test.each(['example.com', 'ftp://example.com', 'https://a:b@example.com', 'https://example.com/?a'])(
    'refuses the PUBLIC_URL %s',
    async (PUBLIC_URL) => {
      await expect(serve({ backend, env: { PUBLIC_URL } })).rejects.toThrow('The PUBLIC_URL setting must be');
    },
  );
});

describe('reading base paths', () => {
  test('slashes at either end are optional, and a repeat counts once', () => {
    expect(readBasePaths([' shop/', '/shop', '/a/b.c', '/'], '--base')).toEqual(['/shop', '/a/b.c', '']);
    expect(readBasePaths([], '--base')).toEqual(['']);
  });

  test.each(['', '//shop', '/a b', '/a/../b', '/a"', '/a?b', 'https://example.com/a', '/api', '/a/assets'])(
    '%j is refused',
    (path) => expect(() => readBasePaths([path], '--base')).toThrow(/^--base (must be a path|cannot hold)/),
  );
});
