import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import type { Backend } from '../../../server/index.ts';
import { HAS_POSTGRES, POSTGRES } from '../databases.ts';
import { page, postJson, serve, tempFolder } from '../harness.ts';
import { outageProxy } from '../outage-proxy.ts';
import { echo, keptLog, rawConnection } from './support.ts';

const POST = 'POST /api/echo HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n';

test.each([
  ['a body that never ends', `${POST}Content-Length: 20\r\n\r\n{"a":`, 408, 'REQUEST_TIMEOUT'],
  ['headers that never end', POST, 408, 'REQUEST_TIMEOUT'],
  ['huge headers', `${POST}X-Pad: ${'a'.repeat(20_000)}\r\n\r\n`, 431, 'HEADERS_TOO_LARGE'],
  ['something that is not HTTP', 'hello there\r\n\r\n', 400, 'MALFORMED_REQUEST'],
])('%s is refused by name, and hung up on', async (_name, sent, status, code) => {
  const { url } = await serve({ backend: echo, env: { REQUEST_TIMEOUT_SECONDS: '0.3' } });
  const { socket, answer } = await rawConnection(url);
  socket.write(sent);
  expect(await answer).toMatch(new RegExp(`^HTTP/1.1 ${status} .*"code":"${code}"`, 's'));
});

test('the log names the request and the fault, and nothing that was sent', async () => {
  const backend: Backend = async (api) => {
    api.post('/people/:id', async ({ body, query, params, headers }) => {
      const sent = JSON.stringify([body, query, params, headers.authorization?.slice(7)]);
      throw Object.assign(new Error(`No room for ${sent}`), { detail: sent });
    });
  };
  const { lines, log } = keptLog();
  const { url } = await serve({ backend, log });
  const body = { people: [{ name: 'Quillon', pin: 987654321 }] };
  const reply = await postJson(`${url}/api/people/Zebedee?town=Xanadu`, body, { authorization: 'Bearer hunter-two' });
  await postJson(`${url}/api/people/Zebedee`, '{"name":"Quillon"');
  await fetch(`${url}/api/Zebedee?town=Xanadu`);

  const requestId = reply.headers.get('x-request-id');
  await vi.waitUntil(() => lines.length === 4);
  expect(lines).toMatchObject([
    { level: 'error', requestId, err: { message: expect.stringContaining('No room for') } },
    { level: 'info', requestId, method: 'POST', route: '/api/people/:id', status: 500 },
    { status: 400, code: 'MALFORMED_JSON' },
    { status: 404, code: 'NOT_FOUND' },
  ]);
  expect(JSON.stringify(lines)).not.toMatch(/Quillon|987654321|Zebedee|Xanadu|hunter/);
});

test('once shutdown has begun, readiness fails while requests are still answered', async () => {
  const server = await serve({ backend: echo, bases: ['/shop'], env: { SHUTDOWN_DELAY_SECONDS: '1.5' } });
  const paths = ['/api/_journey/ready', '/shop/api/_journey/ready', '/api/_journey/health', '/shop/api/one'];
  const statuses = () => Promise.all(paths.map(async (path) => (await fetch(server.url + path)).status));
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  void server.close();
  expect(await statuses()).toEqual([503, 503, 200, 200]);
});

test('a request whose body is still arriving at shutdown is answered', async () => {
  const server = await serve({ backend: echo });
  const { socket, answer } = await rawConnection(server.url);
  socket.write(`${POST}Expect: 100-continue\r\nContent-Length: 7\r\n\r\n`);
  await vi.waitUntil(() => socket.bytesRead > 0);
  const closing = server.close();
  await vi.waitFor(() => expect(fetch(server.url)).rejects.toThrow());
  socket.write('{"a":1}');
  expect(await answer).toMatch(/200 OK.*\{"a":1\}$/s);
  await closing;
});

test.skipIf(!HAS_POSTGRES)(
  'with the database down the answer is 503, the process is healthy, and it recovers',
  async () => {
    const proxy = await outageProxy((await POSTGRES.create()).env.DATABASE_URL!);
    const { url } = await serve({ backend: echo, env: { DATABASE_URL: proxy.url, LOG_LEVEL: 'silent' } });
    proxy.cut();
    for (const path of ['/api/one', '/api/_journey/ready']) {
      const reply = await fetch(url + path);
      expect([reply.status, reply.headers.get('retry-after'), (await reply.json()).code]).toEqual([
        503,
        '5',
        'DATABASE_UNAVAILABLE',
      ]);
    }
    expect((await fetch(`${url}/api/_journey/health`)).status).toBe(200);
    proxy.restore();
    expect((await fetch(`${url}/api/_journey/ready`)).status).toBe(200);
  },
);

test.each(['index.html', 'assets/big.css', 'assets/photo.png'])(
  "one copy's tag for %s is good at another, until the file changes",
  async (name) => {
    const files = { 'index.html': page('./', 'Start'), [name]: 'a { color: red }\n'.repeat(100) };
    const siteDir = tempFolder(files);
    const [first, second] = [await serve({ siteDir: tempFolder(files) }), await serve({ siteDir })];
    const headers = { 'if-none-match': (await fetch(`${first.url}/${name}`)).headers.get('etag')! };
    expect((await fetch(`${second.url}/${name}`, { headers })).status).toBe(304);
    writeFileSync(join(siteDir, name), 'changed');
    expect(await (await fetch(`${second.url}/${name}`, { headers })).text()).toBe('changed');
  },
);

test.each([
  ['gzip, deflate, br', 'br'],
  ['br;q=0, gzip', 'gzip'],
  ['identity', null],
])('a client that accepts "%s" gets %s', async (accepted, encoding) => {
  const text = 'a { color: red }\n'.repeat(100);
  const { url } = await serve({ siteDir: tempFolder({ 'index.html': '', 'assets/big.css': text }) });
  const reply = await fetch(`${url}/assets/big.css`, { headers: { 'accept-encoding': accepted } });
  expect([reply.headers.get('content-encoding'), reply.headers.get('vary'), await reply.text()]).toEqual([
    encoding,
    'accept-encoding',
    text,
  ]);
});
