import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { isDatabaseDown } from '../../../server/database/outage.ts';
import { DATABASES, HAS_POSTGRES, POSTGRES } from '../databases.ts';
import { outageProxy } from '../outage-proxy.ts';
import { toolsWith } from '../tools/harness.ts';

const ENTRY = { kind: 'hook', payload: 1 };

const outcomeOf = (work: Promise<unknown>) =>
  work.then(
    () => 'done',
    (error: unknown) => (isDatabaseDown(error) ? 'down' : 'fault'),
  );

async function behindProxy() {
  const proxy = await outageProxy((await POSTGRES.create()).env.DATABASE_URL!);
  const tools = await toolsWith({ env: { DATABASE_URL: proxy.url } });
  tools.start();
  await tools.runDue();
  return { ...tools, proxy };
}

test.each(DATABASES)('on $name, a faulty query is no outage', async ({ create }) => {
  expect(await outcomeOf(sql`select * from nowhere`.execute((await toolsWith(await create())).db))).toBe('fault');
});

test('another service’s refused connection is no outage', () => {
  expect(isDatabaseDown(Object.assign(new Error('connect'), { code: 'ECONNREFUSED' }))).toBe(false);
});

test('a full SQLite is an outage, and works again once there is room', async () => {
  const { db, outbox } = await toolsWith();
  const write = () =>
    db.transaction().execute((transaction) => outbox.enqueue(transaction, { ...ENTRY, payload: 'x'.repeat(100_000) }));
  await sql`pragma max_page_count = 1`.execute(db);
  expect(await outcomeOf(write())).toBe('down');
  await sql`pragma max_page_count = 10000`.execute(db);
  expect(await outcomeOf(write())).toBe('done');
});

test.each([
  'mysql://ann:hush@127.0.0.1/shop',
  'ann:hush@127.0.0.1',
  'postgres://ann:hush#1@127.0.0.1/shop',
  'postgres://ann:1/hush@127.0.0.1/shop',
  'postgres://ann:1?hush@127.0.0.1/shop',
])('the address %s is refused without its password', async (DATABASE_URL) => {
  await expect(toolsWith({ env: { DATABASE_URL } })).rejects.toThrow(/^The DATABASE_URL setting must be(?!.*hush)/);
});

describe.skipIf(!HAS_POSTGRES)('PostgreSQL', () => {
  test('that is away at the start is named, without its password', async () => {
    const proxy = await outageProxy((await POSTGRES.create()).env.DATABASE_URL!);
    proxy.cut();
    const url = Object.assign(new URL(proxy.url), { password: 'hush' });
    const { message } = await toolsWith({ env: { DATABASE_URL: url.href } }).catch((error) => error);
    expect(message).toContain(`The database postgres://${url.host}${url.pathname} cannot be used (`);
    expect(message).not.toContain('hush');
  });

  test('that drops a transaction stores none of it, and everything works again when it is back', async () => {
    const { db, outbox, ping, proxy } = await behindProxy();
    const write = db.transaction().execute(async (transaction) => {
      await outbox.enqueue(transaction, ENTRY);
      await ping();
      proxy.cut();
    });
    expect([await outcomeOf(write), await outcomeOf(ping())]).toEqual(['down', 'down']);

    proxy.restore();
    expect(await outbox.undelivered()).toEqual([]);
    const handler = vi.fn();
    outbox.handle('hook', handler);
    await outbox.enqueue(db, ENTRY);
    await vi.waitUntil(() => handler.mock.calls.length === 1, 20_000);
  });

  test('that ends a connection in the middle of a query is an outage', async () => {
    const { db, ping } = await toolsWith(await POSTGRES.create());
    expect(await outcomeOf(sql`select pg_terminate_backend(pg_backend_pid())`.execute(db))).toBe('down');
    await ping();
  });

  test('that falls silent fails every query, those waiting for the pool too, and does not hold up closing', async () => {
    const { ping, proxy, close } = await behindProxy();
    proxy.silence();
    expect(await Promise.all(Array.from({ length: 15 }, () => outcomeOf(ping())))).toEqual(Array(15).fill('down'));
    proxy.restore();
    await vi.waitUntil(async () => (await outcomeOf(ping())) === 'done', 20_000);
    proxy.silence();
    await close();
  });
});
