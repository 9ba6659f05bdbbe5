import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { RequestError, type Backend } from '../../../server/index.ts';
import { DATABASES } from '../databases.ts';
import { postJson, serve } from '../harness.ts';

type Tables = { notes: { text: string } };

const backend: Backend = async (api, { migrate, writeOnce }) => {
  await migrate([(db) => db.schema.createTable('notes').addColumn('text', 'text').execute()]);
  api.post<{ Body: { text: string } }>('/notes', (request) =>
    writeOnce(request, String(request.headers.caller), async (transaction) => {
      const db = transaction.withTables<Tables>();
      await db.insertInto('notes').values(request.body).execute();
      if (request.headers.fail) throw new RequestError(409, 'REFUSED', 'Refused after writing.');
      return { count: (await db.selectFrom('notes').selectAll().execute()).length };
    }),
  );
};

const KEY = { 'idempotency-key': 'k1' };

async function add(server: { url: string }, headers: Record<string, string>, text = 'a') {
  const response = await postJson(`${server.url}/api/notes`, { text }, headers);
  return { status: response.status, ...(await response.json()) };
}

describe.each(DATABASES)('on $name', ({ name, create }) => {
  test('simultaneous requests with one key write once and get the same reply', async () => {
    const server = await serve({ backend, ...(await create()) });
    const replies = await Promise.all(Array.from({ length: 10 }, () => add(server, KEY)));
    expect(replies).toEqual(Array(10).fill({ status: 200, count: 1 }));
    expect((await add(server, { 'idempotency-key': 'k2' })).count).toBe(2);
  });

  // In one process, a second SQLite connection would block the first from finishing.
  test.runIf(name === 'PostgreSQL')('so do simultaneous requests to two copies', async () => {
    const storage = await create();
    const copies = await Promise.all([1, 2].map(() => serve({ backend, ...storage })));
    const replies = await Promise.all(Array.from({ length: 30 }, (_, index) => add(copies[index % 2]!, KEY)));
    expect(replies).toEqual(Array(30).fill({ status: 200, count: 1 }));
  });

  test('a key is remembered across a restart', async () => {
    const storage = await create();
    const first = await serve({ backend, ...storage });
    await add(first, KEY);
    await first.close();
    expect((await add(await serve({ backend, ...storage }), KEY)).count).toBe(1);
  });

  test('requests without a key each write', async () => {
    const server = await serve({ backend, ...(await create()) });
    await add(server, {});
    expect((await add(server, {})).count).toBe(2);
  });

  test("one caller's key does not fetch another's reply", async () => {
    const server = await serve({ backend, ...(await create()) });
    await add(server, { ...KEY, caller: 'ann' });
    expect((await add(server, { ...KEY, caller: 'bob' })).count).toBe(2);
  });

  test('a key used for a different request is refused', async () => {
    const server = await serve({ backend, ...(await create()) });
    await add(server, KEY, 'a');
    expect(await add(server, KEY, 'b')).toMatchObject({ status: 422, code: 'IDEMPOTENCY_KEY_REUSED' });
  });

  test('a write that throws keeps neither its rows nor its key', async () => {
    const server = await serve({ backend, ...(await create()) });
    expect((await add(server, { ...KEY, fail: 'yes' })).status).toBe(409);
    expect(await add(server, KEY)).toEqual({ status: 200, count: 1 });
  });

  test.each(['', 'k'.repeat(256)])('an empty or overlong key is refused (%#)', async (key) => {
    const reply = await add(await serve({ backend, ...(await create()) }), { 'idempotency-key': key });
    expect(reply).toMatchObject({ status: 400, code: 'INVALID_IDEMPOTENCY_KEY' });
  });

  test.each([
    [6, 1],
    [8, 2],
  ])('a key lasts a week: repeated after %i days, there are %i rows', async (days, count) => {
    const server = await serve({ backend, ...(await create()) });
    await add(server, KEY);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * 86_400_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect((await add(server, KEY)).count).toBe(count);
  });
});
