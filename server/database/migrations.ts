import type { Generated, Kysely } from 'kysely';
import type { Migration } from '../backend.ts';

/** The server's own tables. Their names start with `server_`, to keep clear of a backend's. */
export type ServerTables = {
  server_idempotency_keys: { key_hash: string; request_hash: string; result: string | null; created_at: string };
  server_secrets: { name: string; value: string };
  server_outbox: { id: Generated<number>; message: string; sent_at: string };
  server_bot_solutions: { nonce: string; caller_hash: string; uses: number; expires_at: string };
  server_attempts: { key_hash: string; failures: number; expires_at: string };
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

async function createToolTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('server_secrets')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('server_outbox')
    .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('message', 'text', (column) => column.notNull())
    .addColumn('sent_at', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('server_bot_solutions')
    .addColumn('nonce', 'text', (column) => column.primaryKey())
    .addColumn('caller_hash', 'text', (column) => column.notNull())
    .addColumn('uses', 'integer', (column) => column.notNull())
    .addColumn('expires_at', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('server_attempts')
    .addColumn('key_hash', 'text', (column) => column.primaryKey())
    .addColumn('failures', 'integer', (column) => column.notNull())
    .addColumn('expires_at', 'text', (column) => column.notNull())
    .execute();

  const ages = { server_outbox: 'sent_at', server_bot_solutions: 'expires_at', server_attempts: 'expires_at' };
  for (const [table, column] of Object.entries(ages)) {
    await db.schema.createIndex(`${table}_by_age`).on(table).column(column).execute();
  }
}

export const SERVER_MIGRATIONS: readonly Migration[] = [createIdempotencyKeys, createToolTables];
