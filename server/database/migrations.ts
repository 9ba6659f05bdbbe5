import type { Generated, Kysely } from 'kysely';
import type { Handle, Migration } from '../backend.ts';

/** The server's own tables. Their names start with `server_`, to keep clear of a backend's. */
export type ServerTables = {
  server_idempotency_keys: { key_hash: string; request_hash: string; result: string | null; created_at: string };
  server_secrets: { name: string; value: string };
  server_kept_mail: { id: Generated<number>; message: string; about: string | null; sent_at: string };
  server_limits: { key_hash: string; uses: number; expires_at: string };
  server_outbox: {
    id: string;
    kind: string;
    about: string | null;
    /** JSON, until it is delivered. */
    payload: string | null;
    state: 'waiting' | 'delivered' | 'failed';
    tries: number;
    last_error: string | null;
    lease: string | null;
    created_at: string;
    /** When it may next be tried, or when it was delivered. */
    due_at: string;
  };
  server_bot_solutions: { nonce: string; caller_hash: string; uses: number; expires_at: string };
  server_attempts: { key_hash: string; failures: number; expires_at: string };
};

/** A caller's database or transaction, whatever tables it is typed with. */
export function serverTables<Tables>(db: Handle<Tables>): Kysely<ServerTables> {
  return db as unknown as Kysely<ServerTables>;
}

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

async function createLimits(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('server_limits')
    .addColumn('key_hash', 'text', (column) => column.primaryKey())
    .addColumn('uses', 'integer', (column) => column.notNull())
    .addColumn('expires_at', 'text', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('server_limits_by_age').on('server_limits').column('expires_at').execute();
}

/** Kept mail gives up the name to the queue of deliveries. */
async function createOutbox(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('server_outbox').renameTo('server_kept_mail').execute();
  await db.schema.alterTable('server_kept_mail').addColumn('about', 'text').execute();
  await db.schema.dropIndex('server_outbox_by_age').execute();
  await db.schema.createIndex('server_kept_mail_by_age').on('server_kept_mail').column('sent_at').execute();

  await db.schema
    .createTable('server_outbox')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('about', 'text')
    .addColumn('payload', 'text')
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('tries', 'integer', (column) => column.notNull())
    .addColumn('last_error', 'text')
    .addColumn('lease', 'text')
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addColumn('due_at', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createIndex('server_outbox_by_turn')
    .on('server_outbox')
    .columns(['state', 'kind', 'due_at'])
    .execute();
  for (const table of ['server_outbox', 'server_kept_mail']) {
    await db.schema.createIndex(`${table}_by_about`).on(table).column('about').execute();
  }
}

export const SERVER_MIGRATIONS: readonly Migration[] = [
  createIdempotencyKeys,
  createToolTables,
  createLimits,
  createOutbox,
];
