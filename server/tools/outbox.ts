import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Outbox } from '../backend.ts';
import { afterCommit } from '../database/database.ts';
import { serverTables, type ServerTables } from '../database/migrations.ts';
import type { Courier } from './courier.ts';

const TABLE = 'server_outbox';

export function createOutbox(db: Kysely<ServerTables>, now: () => Date, courier: Courier): Outbox {
  return {
    handle: courier.handle,

    async enqueue(transaction, { kind, payload, about }) {
      const id = randomUUID();
      const time = now().toISOString();
      await serverTables(transaction)
        .insertInto(TABLE)
        .values({
          id,
          kind,
          about,
          payload: JSON.stringify(payload),
          state: 'waiting',
          tries: 0,
          created_at: time,
          due_at: time,
        })
        .execute();
      await afterCommit(transaction, courier.wake);
      return id;
    },

    async forget(transaction, about) {
      for (const table of [TABLE, 'server_kept_mail'] as const) {
        await serverTables(transaction).deleteFrom(table).where('about', '=', about).execute();
      }
    },

    undelivered: () =>
      db
        .selectFrom(TABLE)
        .select(['id', 'kind', 'about', 'tries', 'last_error as lastError', 'created_at as createdAt'])
        .select('state')
        .where('state', 'in', ['waiting', 'failed'])
        .$narrowType<{ state: 'waiting' | 'failed' }>()
        .orderBy('created_at')
        .orderBy('id')
        .execute(),

    async retry(id) {
      const failed = db
        .updateTable(TABLE)
        .set({ state: 'waiting', tries: 0, due_at: now().toISOString() })
        .where('state', '=', 'failed');
      const { numUpdatedRows } = await (
        id === undefined ? failed : failed.where('id', '=', id)
      ).executeTakeFirstOrThrow();
      courier.wake();
      return Number(numUpdatedRows);
    },
  };
}
