import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { page, serve, tempFolder } from './harness.ts';

const SCRIPT = 'console.log("a script long enough to be worth compressing");\n'.repeat(100);

async function get(path: string, headers: Record<string, string> = {}, method = 'GET') {
  const folder = tempFolder({
    'beside.txt': 'private',
    'site/.hidden': 'private',
    'site/index.html': page('./', 'Start'),
    'site/404.html': page('./', 'Missing'),
    'site/checkout/index.html': page('../', 'Checkout'),
    'site/café/menu/index.html': page('../../', 'Menu'),
    'site/config.json': '{"a":1}',
    'site/assets/bundle/main-abc123.js': SCRIPT,
    'site/assets/50% off-abc123.svg': '<svg/>',
  });
  const { url } = await serve({ siteDir: join(folder, 'site') });
  const response = await fetch(url + path, { method, headers, redirect: 'manual' });
  return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
}

describe('pages', () => {
  test.each([
    ['/', 'Start'],
    ['/?from=mail', 'Start'],
    ['/index.html', 'Start'],
    ['/404.html', 'Missing'],
    ['/checkout', 'Checkout'],
    ['/checkout/', 'Checkout'],
    ['/checkout/index.html', 'Checkout'],
    ['/caf%C3%A9/menu', 'Menu'],
    ['/no/such/screen', 'Missing'],
    ['/old/page.php', 'Missing'],
    ['/apiary', 'Missing'],
    [`/${'long'.repeat(200)}`, 'Missing'],
  ])('%#: a path is answered with its page, based at the root, and no redirect', async (path, title) => {
    expect(await get(path, { accept: 'text/html' })).toMatchObject({
      status: 200,
      text: page('/', title),
      headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' },
    });
  });

  test('a client that accepts anything gets the start page for an unknown screen', async () => {
    expect((await get('/unknown')).text).toBe(page('/', 'Missing'));
  });

  test.each([
    ['/missing.json', '*/*'],
    ['/unknown', 'application/json'],
    ['/assets/gone-abc123.js', 'text/html'],
    ['/assets', 'text/html'],
    ['/api', 'text/html'],
    ['/api/unknown', 'text/html'],
  ])('%s accepting %s is a 404 that is not cached', async (path, accept) => {
    const reply = await get(path, { accept });
    expect(reply).toMatchObject({ status: 404, headers: { 'cache-control': 'no-store' } });
    expect(JSON.parse(reply.text)).toEqual({ code: 'NOT_FOUND', message: `Nothing answers GET ${path}.` });
  });

  test('HEAD is answered without a body', async () => {
    expect(await get('/checkout', {}, 'HEAD')).toMatchObject({ status: 200, text: '' });
  });

  test('a POST does not get a page', async () => {
    expect((await get('/checkout', { accept: 'text/html' }, 'POST')).status).toBe(404);
  });
});

describe('files', () => {
  test('assets are cached for good and compressed', async () => {
    expect(await get('/assets/bundle/main-abc123.js', { 'accept-encoding': 'gzip' })).toMatchObject({
      text: SCRIPT,
      headers: { 'cache-control': 'public, max-age=31536000, immutable', 'content-encoding': 'gzip' },
    });
  });

  test('a journey’s own assets are revalidated, since their names stay when they change', async () => {
    expect((await get('/assets/50%25%20off-abc123.svg')).headers['cache-control']).toBe('no-cache');
  });

  test('a name with a space and a percent sign is found', async () => {
    expect((await get('/assets/50%25%20off-abc123.svg')).text).toBe('<svg/>');
  });

  test('config.json is revalidated every time', async () => {
    expect(await get('/config.json')).toMatchObject({ text: '{"a":1}', headers: { 'cache-control': 'no-cache' } });
  });

  test.each(['/.hidden', '/..%2Fbeside.txt', '/assets/..%2F..%2Fbeside.txt', '/config.json%00'])(
    '%s reaches no file',
    async (path) => {
      expect((await get(path, { accept: 'text/plain' })).status).toBe(404);
    },
  );

  test('a badly encoded URL is a 400 that says so', async () => {
    const reply = await get('/%zz');
    expect([reply.status, JSON.parse(reply.text).code]).toEqual([400, 'MALFORMED_URL']);
  });
});

test.each(['/', '/assets/bundle/main-abc123.js', '/api/unknown', '/%zz'])(
  '%s carries the security headers',
  async (path) => {
    expect((await get(path)).headers).toMatchObject({
      'content-security-policy':
        "script-src 'self'; style-src 'self'; base-uri 'self'; object-src 'none'; frame-ancestors 'self'; form-action 'self'",
      'x-frame-options': 'SAMEORIGIN',
      'permissions-policy': 'geolocation=(self)',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'strict-origin-when-cross-origin',
    });
  },
);
