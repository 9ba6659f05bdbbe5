import { expect, test } from 'vitest';
import { readSettings } from '../../../server/settings.ts';
import { postJson, serve } from '../harness.ts';
import { echo, journey } from './support.ts';

const SITE = 'https://www.example.com';

test('a deployment limits, counts and logs unless told not to', () => {
  expect(readSettings({}, true).settings).toMatchObject({ rateLimit: 1200, funnel: true, logLevel: 'info' });
  expect(readSettings({ RATE_LIMIT: ' OFF ', FUNNEL: 'false', LOG_LEVEL: '' }, true)).toMatchObject({
    settings: { rateLimit: 0, funnel: false, logLevel: 'info' },
    faults: [],
  });
});

test.each([
  ['PROXIES', '10'],
  ['PROXIES', '10.0.0.0/33'],
  ['PROXIES', '0.0.0.0/0'],
  ['RATE_LIMIT', '1.5'],
  ['ALLOWED_ORIGINS', '*'],
  ['ALLOWED_ORIGINS', `${SITE}/page`],
  ['FRAME_ANCESTORS', 'https://a;script-src'],
  ['FUNNEL', 'maybe'],
  ['LOG_LEVEL', 'loud'],
  ['REQUEST_TIMEOUT_SECONDS', '0'],
  ['SHUTDOWN_GRACE_SECONDS', '30s'],
])('%s=%s is refused by name', (name, value) => {
  expect(readSettings({ [name]: value }, true).faults).toEqual([expect.stringContaining(`${name} is "${value}". Set`)]);
});

test('one start names what the server, the address and the mail all refuse', async () => {
  const env = { FUNNEL: 'maybe', PUBLIC_URL: 'shop', SMTP_URL: 'mail' };
  await expect(serve({ env })).rejects.toThrow(/put right:\n {2}FUNNEL .*\n.*PUBLIC_URL.*\n.*SMTP_URL/);
});

test('a service that refuses to start does not hide that the backend does too', async () => {
  const storing = { ...journey, program: { ...journey.program, server: { store: { sensitive: [] } } } };
  const backend = () => Promise.reject(new Error('The price list is empty.'));
  const starting = serve({ journey: storing, backend, env: { RETENTION_DAYS: 'soon' } });
  await expect(starting).rejects.toThrow(/RETENTION_DAYS.*The price list is empty/s);
});

test.each([
  ['loopback', '198.51.100.2'],
  ['127.0.0.1, 198.51.100.0/24', '192.0.2.1'],
  ['10.0.0.0/8, 2001:db8::/32', '127.0.0.1'],
])('with PROXIES=%s the caller is %s', async (PROXIES, caller) => {
  const backend = async (api) => void api.get('/caller', async (request) => request.ip);
  const { url } = await serve({ backend, env: { PROXIES } });
  const reply = await fetch(`${url}/api/caller`, { headers: { 'x-forwarded-for': '192.0.2.1, 198.51.100.2' } });
  expect(await reply.text()).toBe(caller);
});

test('an https address turns on HSTS, and named sites may frame the pages', async () => {
  const plain = await fetch((await serve()).url);
  expect(plain.headers.has('strict-transport-security')).toBe(false);
  const { headers } = await fetch((await serve({ env: { PUBLIC_URL: SITE, FRAME_ANCESTORS: `${SITE}/` } })).url);
  expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
  expect(headers.get('content-security-policy')).toContain(`frame-ancestors 'self' ${SITE};`);
  expect(headers.has('x-frame-options')).toBe(false);
});

test('an allowed origin passes the preflight and can read a refusal, and another cannot', async () => {
  const { url } = await serve({ backend: echo, env: { ALLOWED_ORIGINS: `https://other.example, ${SITE}` } });
  const asked = { 'access-control-request-method': 'POST', 'access-control-request-headers': 'idempotency-key' };
  const preflight = (origin: string) =>
    fetch(`${url}/api/_journey/submissions`, { method: 'OPTIONS', headers: { origin, ...asked } });

  const allowed = await preflight(SITE);
  expect([allowed.status, allowed.headers.get('access-control-allow-headers')]).toEqual([204, 'idempotency-key']);
  const refusal = await postJson(`${url}/api/echo`, '{', { origin: SITE });
  expect(Object.fromEntries(refusal.headers)).toMatchObject({
    'access-control-allow-origin': SITE,
    'access-control-expose-headers': expect.stringContaining('journey-proof'),
    vary: 'origin',
  });
  const stranger = await preflight(`${SITE}.test`);
  expect([stranger.status, stranger.headers.has('access-control-allow-origin')]).toEqual([403, false]);
});
