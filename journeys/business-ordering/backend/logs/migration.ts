import type { Kysely } from 'kysely';

export async function createLogs(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('browser_logs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('fields', 'text', (column) => column.notNull())
    .addColumn('received_at', 'text', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('browser_logs_by_time').on('browser_logs').column('received_at').execute();
}
