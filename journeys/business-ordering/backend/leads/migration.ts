import type { Kysely } from 'kysely';
import { required } from '../database/columns.ts';

export async function createLeads(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('leads')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', required)
    .addColumn('fields', 'text', required)
    .addColumn('service_address', 'text')
    .addColumn('received_at', 'text', required)
    .execute();

  await db.schema
    .createTable('conversations')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('visitor', 'text', required)
    .addColumn('cart_id', 'text', (column) => column.references('carts.id').onDelete('set null'))
    .addColumn('started_at', 'text', required)
    .execute();
}
