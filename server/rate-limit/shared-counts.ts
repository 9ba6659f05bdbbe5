import { createHmac } from 'node:crypto';
import type { Migration } from '../backend.ts';
import type { ServiceTools } from '../service.ts';
import type { Share } from './counter.ts';

const TABLE = 'server_request_counts';

type Tables = { [TABLE]: { minute: number; key_hash: string; requests: number } };

const createTable: Migration = (db) =>
  db.schema
    .createTable(TABLE)
    .addColumn('minute', 'integer', (column) => column.notNull())
    .addColumn('key_hash', 'text', (column) => column.notNull())
    .addColumn('requests', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint(`${TABLE}_key`, ['minute', 'key_hash'])
    .execute();

/** One statement a batch. An address is stored only as a keyed hash, which differs each minute. */
export async function openSharedCounts(tools: ServiceTools): Promise<Share> {
  await tools.migrate('request-counts', [createTable]);
  const db = tools.db.withTables<Tables>();
  const secret = await tools.sharedSecret('request-counts');
  tools.every({ name: 'old request counts', minutes: 10 }, async () => {
    const lastMinute = Math.floor(tools.now().getTime() / 60_000) - 1;
    await db.deleteFrom(TABLE).where('minute', '<', lastMinute).execute();
  });

  return async (minute, added) => {
    const hashOf = (key: string): string =>
      createHmac('sha256', secret).update(`${tools.journey.program.id} ${minute} ${key}`).digest('base64url');
    const keys = new Map([...added.keys()].map((key) => [hashOf(key), key]));
    // In one order, so that two copies never wait for each other's rows.
    const rows = [...keys.keys()]
      .sort()
      .map((hash) => ({ minute, key_hash: hash, requests: added.get(keys.get(hash) ?? '') ?? 0 }));
    const totals = await db
      .insertInto(TABLE)
      .values(rows)
      .onConflict((conflict) =>
        conflict
          .columns(['minute', 'key_hash'])
          .doUpdateSet((row) => ({ requests: row(`${TABLE}.requests`, '+', row.ref('excluded.requests')) })),
      )
      .returning(['key_hash', 'requests'])
      .execute();
    return new Map(totals.map(({ key_hash: hash, requests }) => [keys.get(hash) ?? '', requests]));
  };
}
