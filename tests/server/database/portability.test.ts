import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type Generated } from 'kysely';
import { describe, expect, test } from 'vitest';
import { serverTables } from '../../../server/database/migrations.ts';
import { lock, type Migration } from '../../../server/index.ts';
import { sharedSecret } from '../../../server/tools/secrets.ts';
import { DATABASES, HAS_POSTGRES, POSTGRES, type TestStorage } from '../databases.ts';
import { toolsWith } from '../tools/harness.ts';

type Tables = { things: { id: Generated<number>; name?: string; size?: number; share?: number; bytes?: Buffer } };

const createThings: Migration = (db) =>
  db.schema
    .createTable('things')
    .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('name', 'text')
    .addColumn('size', 'integer')
    .addColumn('share', 'real')
    .addColumn('bytes', 'blob')
    .execute();

async function things(storage: TestStorage) {
  const { db, migrate } = await toolsWith(storage);
  await migrate([createThings]);
  return db.withTables<Tables>();
}

describe.each(DATABASES)('on $name', ({ create }) => {
  test('each type of column gives back what it was given, and counts and sums are numbers', async () => {
    const db = await things(await create());
    const thing = { name: "Zoë's 🙂", size: 2 ** 40, share: 0.1 + 0.2, bytes: Buffer.from([0, 255, 92]) };
    await db.insertInto('things').values([thing, thing]).execute();
    expect(await db.selectFrom('things').selectAll().where('id', '=', 2).execute()).toEqual([{ id: 2, ...thing }]);
    const totals = db.selectFrom('things').select(({ fn }) => [fn.countAll().as('count'), fn.sum('size').as('sum')]);
    expect(await totals.execute()).toEqual([{ count: 2, sum: 2 ** 41 }]);
    expect(await db.deleteFrom('things').executeTakeFirst()).toEqual({ numDeletedRows: 2n });
  });

  test('text sorts by code point, and what cannot be stored becomes a replacement character', async () => {
    const db = await things(await create());
    for (const name of ['é', 'a\0z', 'Z', '\ud83d', 'a b']) await db.insertInto('things').values({ name }).execute();
    const rows = await db.selectFrom('things').select('name').orderBy('name').execute();
    expect(rows.map(({ name }) => name)).toEqual(['Z', 'a b', 'a\uFFFDz', 'é', '\uFFFD']);
  });

  test('copies that ask at once get the same secret, and another name gets another', async () => {
    const storage = await create();
    const copies = [await toolsWith(storage), await toolsWith(storage)].map(({ db }) => serverTables(db));
    const [first, second] = await Promise.all(copies.map((db) => sharedSecret(db, 'links')));
    expect([first, second]).toEqual([expect.stringMatching(/^[0-9a-f]{64}$/), first]);
    expect(await sharedSecret(copies[0]!, 'results')).not.toBe(first);
  });

  test('a lock outside a transaction is refused', async () => {
    await expect(lock((await toolsWith(await create())).db, 'a')).rejects.toThrow('take it inside one');
  });

  test('a command that needs an existing database creates none', async () => {
    const storage = await create();
    const open = () => toolsWith({ ...storage, mustExist: true });
    for (let tries = 0; tries < 2; tries++) await expect(open()).rejects.toThrow(/no database in|no server has stored/);
    await toolsWith(storage);
    await (await open()).ping();
  });
});

describe.skipIf(!HAS_POSTGRES)('on PostgreSQL', () => {
  test('text columns ignore the database’s own collation', async () => {
    const db = await things(await POSTGRES.create());
    const { rows } = await sql`select collation for ((select name from things)) as name`.execute(db);
    expect(rows).toEqual([{ name: '"C"' }]);
  });

  test('copies that start at once on an empty database run each migration once', async () => {
    const storage = await POSTGRES.create();
    const [db] = await Promise.all([1, 2, 3, 4].map(() => things(storage)));
    expect((await sql`select number from backend_migrations`.execute(db!)).rows).toEqual([{ number: 1 }]);
  });

  test('a lock makes read-then-write safe across copies', async () => {
    const storage = await POSTGRES.create();
    const copies = [await things(storage), await things(storage)];
    const writes = [...copies, ...copies].map((db) =>
      db.transaction().execute(async (transaction) => {
        await lock(transaction, 'things');
        const size = (await transaction.selectFrom('things').select('id').execute()).length;
        await sleep(10);
        await transaction.insertInto('things').values({ size }).execute();
        return size;
      }),
    );
    expect((await Promise.all(writes)).sort()).toEqual([0, 1, 2, 3]);
  });

  test('a transaction that hid a failed statement is not reported as stored', async () => {
    const db = await things(await POSTGRES.create());
    const write = db.transaction().execute(async (transaction) => {
      const insert = transaction.insertInto('things').values({ id: 1 });
      await insert.execute();
      await insert.execute().catch(() => undefined);
    });
    await expect(write).rejects.toThrow('The transaction was undone');
  });
});
