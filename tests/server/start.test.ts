import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve, tempFolder } from './harness.ts';

test('port 0 picks a free port on the loopback address', async () => {
  expect((await serve()).url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+$/);
});

test('without a backend there is no data folder', async () => {
  expect(existsSync((await serve()).dataDir)).toBe(false);
});

test('a port in use is named, with the fix', async () => {
  const port = Number(new URL((await serve()).url).port);
  await expect(serve({ port })).rejects.toThrow(`Port ${port} is already in use. Stop the program`);
});

test('a port out of range is named, with the fix', async () => {
  await expect(serve({ port: 70000 })).rejects.toThrow(/^Port 70000 cannot be used .* with --port\.$/);
});

test('a folder that holds no site is refused', async () => {
  await expect(serve({ siteDir: tempFolder() })).rejects.toThrow('has no index.html. Build the journey');
});

test("a backend's own start-up error comes through unchanged", async () => {
  const error = new Error('The price list is empty. Add a price.');
  await expect(serve({ backend: () => Promise.reject(error) })).rejects.toBe(error);
});

test('closing lets a running request finish its database work', async () => {
  let closing: Promise<void> | undefined;
  const server = await serve({
    backend: async (api, { db }) => {
      api.get('/slow', async () => {
        closing = server.close();
        await vi.waitUntil(() => !api.server.listening);
        return db.selectNoFrom((select) => select.lit(1).as('one')).executeTakeFirst();
      });
    },
  });
  expect(await (await fetch(`${server.url}/api/slow`)).json()).toEqual({ one: 1 });
  await closing;
});

test('closing does not spend its grace period on a connection that never sent anything', async () => {
  const server = await serve();
  const spare = connect(Number(new URL(server.url).port), '127.0.0.1');
  await once(spare, 'connect');
  await (await fetch(server.url)).text();
  // With timeouts frozen, the grace period never ends.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await Promise.all([server.close(), once(spare, 'close')]);
  expect(spare.destroyed).toBe(true);
});

test.each([
  [undefined, '127.0.0.1'],
  ['1', '198.51.100.2'],
  ['2', '192.0.2.1'],
])('with PROXIES=%s the caller is %s', async (PROXIES, caller) => {
  const backend = async (api) => void api.get('/caller', async (request) => ({ caller: request.ip }));
  const { url } = await serve({ backend, env: { PROXIES } });
  const reply = await fetch(`${url}/api/caller`, { headers: { 'x-forwarded-for': '192.0.2.1, 198.51.100.2' } });
  expect(await reply.json()).toEqual({ caller });
});

test('a PROXIES that is not a count is named, with the fix', async () => {
  await expect(serve({ env: { PROXIES: 'true' } })).rejects.toThrow('PROXIES is "true". Set it to the number');
});
