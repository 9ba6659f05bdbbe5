import type { Kysely } from 'kysely';

export async function createCarts(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('carts')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('address_id', 'text', (column) => column.references('addresses.id'))
    .addColumn('service_address', 'text', (column) => column.notNull())
    .addColumn('contract', 'text', (column) => column.notNull())
    .addColumn('plan_id', 'text')
    .addColumn('router_id', 'text')
    .addColumn('billing_failures', 'integer', (column) => column.notNull())
    .addColumn('updated_at', 'text', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('carts_by_address').on('carts').column('address_id').execute();
}
