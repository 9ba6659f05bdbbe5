import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { DeliveryHandler } from '../../../server/backend.ts';
import { serverTables } from '../../../server/database/migrations.ts';
import { leaseNext } from '../../../server/tools/leases.ts';
import { DATABASES, SQLITE, type TestStorage } from '../databases.ts';
import { toolsWith } from './harness.ts';

const ENTRY = { kind: 'hook', payload: { name: 'Zoë\0' }, about: 'R-1' };

async function copyOf(storage: TestStorage, deliver: DeliveryHandler = async () => undefined) {
  const tools = await toolsWith(storage);
  const handler = vi.fn(deliver);
  tools.outbox.handle('hook', handler);
  const rows = () => serverTables(tools.db).selectFrom('server_outbox').selectAll().execute();
  return { ...tools, handler, rows, add: (entry = {}) => tools.outbox.enqueue(tools.db, { ...ENTRY, ...entry }) };
}

/** Stops the poll and the renewal of leases until the test moves them on. */
function holdIntervals() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

function gate() {
  let open!: () => void;
  return { opened: new Promise<void>((resolve) => (open = resolve)), open };
}

describe.each(DATABASES)('on $name', ({ create }) => {
  test('an entry is delivered once, then loses its payload, and goes after 30 days', async () => {
    const { add, handler, runDue, rows, advance } = await copyOf(await create());
    const id = await add();
    await runDue();
    advance(30 * 24 * 60);
    await runDue();
    expect(handler.mock.calls).toMatchObject([[ENTRY.payload, { id }]]);
    expect(await rows()).toMatchObject([{ state: 'delivered', payload: null }]);
    advance(10);
    await runDue();
    expect(await rows()).toEqual([]);
  });

  test('a transaction that is undone leaves no entry', async () => {
    const { db, outbox, rows } = await copyOf(await create());
    const undone = db.transaction().execute(async (transaction) => {
      await outbox.enqueue(transaction, ENTRY);
      throw new Error('Refused');
    });
    await expect(undone).rejects.toThrow('Refused');
    expect(await rows()).toEqual([]);
  });

  test('a commit wakes a started server without its poll, and a command delivers nothing', async () => {
    holdIntervals();
    const storage = await create();
    const delivered = gate();
    const server = await copyOf(storage, async () => delivered.open());
    server.start();
    await server.runDue();
    const command = await copyOf(storage);
    await command.add();
    await command.close();
    expect(await server.rows()).toMatchObject([{ tries: 0 }]);
    await server.db.transaction().execute((transaction) => server.outbox.enqueue(transaction, ENTRY));
    await delivered.opened;
  });

  test('failures wait longer each time, are given up after a day, and can be retried under the same id', async () => {
    const copy = await copyOf(await create(), () => Promise.reject(new Error('Status 500')));
    const { outbox, handler, runDue, rows, now, advance } = copy;
    const id = await copy.add();
    const waits: number[] = [];
    for (let tries = 0; tries < 37; tries++) {
      await runDue();
      waits.push((Date.parse((await rows())[0]!.due_at) - now().getTime()) / 1000);
      advance(60);
    }
    expect([...waits.slice(0, 3), ...waits.slice(10, 13)]).toEqual([2, 4, 8, 2048, 3600, 3600]);
    expect(await outbox.undelivered()).toMatchObject([{ id, state: 'failed', tries: 36, lastError: 'Status 500' }]);
    expect(copy.logged.at(-1)).toContain('was given up');
    expect(copy.logged.join()).not.toContain('Zo');

    handler.mockReset().mockResolvedValue();
    expect([await outbox.retry('another'), await outbox.retry(id)]).toEqual([0, 1]);
    await runDue();
    expect(handler.mock.calls).toMatchObject([[ENTRY.payload, { id }]]);
    expect(await outbox.undelivered()).toEqual([]);
  });

  test('two copies share the entries, and neither takes one of the other’s', async () => {
    const storage = await create();
    const copies = [await copyOf(storage, () => setImmediate()), await copyOf(storage, () => setImmediate())];
    const ids = await Promise.all(Array.from({ length: 40 }, () => copies[0]!.add()));
    copies[1]!.advance(0.1);
    await Promise.all(copies.map(({ runDue }) => runDue()));
    const delivered = copies.flatMap(({ handler }) => handler.mock.calls.map(([, { id }]) => id));
    expect(delivered.sort()).toEqual(ids.sort());
  });

  test('a vanished copy’s entry is taken over when its lease ends, and its late word changes nothing', async () => {
    const { add, db, now, runDue, advance, handler, rows } = await copyOf(await create());
    await add();
    const lost = await leaseNext(serverTables(db), now, 'hook');
    advance(0.4);
    await runDue();
    expect(handler).not.toHaveBeenCalled();
    advance(0.1);
    await runDue();
    await lost!.failed('Too late');
    expect(await rows()).toMatchObject([{ state: 'delivered', tries: 2, last_error: null }]);
  });

  test('a slow delivery keeps its lease, and holds up no other kind', async () => {
    holdIntervals();
    const [begun, answered, otherSent] = [gate(), gate(), gate()];
    const copy = await copyOf(await create(), () => (begun.open(), answered.opened));
    copy.outbox.handle('other', async () => otherSent.open());
    await Promise.all([copy.add(), copy.add({ kind: 'other' })]);
    const running = copy.runDue();
    await Promise.all([begun.opened, otherSent.opened]);
    copy.advance(5);
    vi.advanceTimersByTime(10_000);
    const leaseEnd = async () => (await copy.rows()).find(({ kind }) => kind === 'hook')!.due_at;
    while ((await leaseEnd()) < copy.now().toISOString()) await setImmediate();
    expect(await leaseNext(serverTables(copy.db), copy.now, 'hook')).toBeUndefined();
    answered.open();
    await running;
  });

  test('an entry of an unknown kind waits, and forgetting deletes only one record’s', async () => {
    const { add, outbox, db, runDue } = await copyOf(await create());
    for (const about of ['R-1', 'R-2']) await add({ kind: 'newer', about });
    await runDue();
    await outbox.forget(db, 'R-1');
    expect(await outbox.undelivered()).toMatchObject([{ about: 'R-2', state: 'waiting', tries: 0 }]);
  });
});

test('closing lets a delivery finish, and aborts one that does not', async () => {
  const storage = await SQLITE.create();
  const closing = gate();
  const copy = await copyOf(storage, async (payload, { signal }) => {
    await (payload === 'quick' ? closing.opened : once(signal, 'abort'));
    signal.throwIfAborted();
  });
  for (const payload of ['quick', 'stuck']) await copy.add({ payload, about: payload });
  copy.start();
  await vi.waitUntil(() => copy.handler.mock.calls.length === 2, 20_000);
  await Promise.all([copy.close(), setImmediate().then(closing.open)]);
  expect(await (await toolsWith(storage)).outbox.undelivered()).toMatchObject([
    { about: 'stuck', state: 'waiting', lastError: 'The server was stopping.' },
  ]);
});

test('a job runs at the start and at its interval, and a minute after a failure', async () => {
  const { every, runDue, advance, logged } = await toolsWith();
  const job = vi.fn().mockResolvedValueOnce(undefined).mockRejectedValueOnce(new Error('No luck'));
  every({ name: 'tidy', minutes: 60 }, job);
  const runs: number[] = [];
  for (const minutes of [0, 59, 1, 1, 1]) {
    advance(minutes);
    await runDue();
    runs.push(job.mock.calls.length);
  }
  expect(runs).toEqual([1, 1, 2, 3, 3]);
  expect(logged.map((line) => JSON.parse(line))).toMatchObject([{ job: 'tidy', err: { message: 'No luck' } }]);
});
