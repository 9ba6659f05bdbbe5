import type { Kysely } from 'kysely';

export async function createLeads(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('leads')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('fields', 'text', (column) => column.notNull())
    .addColumn('service_address', 'text')
    .addColumn('received_at', 'text', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('conversations')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('visitor', 'text', (column) => column.notNull())
    .addColumn('cart_id', 'text', (column) => column.references('carts.id').onDelete('set null'))
    .addColumn('started_at', 'text', (column) => column.notNull())
    .execute();
}
