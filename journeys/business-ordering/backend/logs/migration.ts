import type { Kysely } from 'kysely';
import { required } from '../database/columns.ts';

export async function createLogs(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('browser_logs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', required)
    .addColumn('fields', 'text', required)
    .addColumn('received_at', 'text', required)
    .execute();
  await db.schema.createIndex('browser_logs_by_time').on('browser_logs').column('received_at').execute();
}
