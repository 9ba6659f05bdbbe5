import type { Kysely } from 'kysely';
import type { Migration } from '../backend.ts';

/** The server's own tables. Their names start with `server_`, to keep clear of a backend's. */
export type ServerTables = {
  server_idempotency_keys: { key_hash: string; request_hash: string; result: string | null; created_at: string };
};

async function createIdempotencyKeys(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('server_idempotency_keys')
    .addColumn('key_hash', 'text', (column) => column.primaryKey())
    .addColumn('request_hash', 'text', (column) => column.notNull())
    .addColumn('result', 'text')
    .addColumn('created_at', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createIndex('server_idempotency_keys_by_age')
    .on('server_idempotency_keys')
    .column('created_at')
    .execute();
}

export const SERVER_MIGRATIONS: readonly Migration[] = [createIdempotencyKeys];
