import type { Kysely } from 'kysely';

export async function createOrders(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('business_details')
    .addColumn('cart_id', 'text', (column) => column.primaryKey().references('carts.id').onDelete('cascade'))
    .addColumn('first_name', 'text', (column) => column.notNull())
    .addColumn('last_name', 'text', (column) => column.notNull())
    .addColumn('business_name', 'text', (column) => column.notNull())
    .addColumn('email', 'text', (column) => column.notNull())
    .addColumn('phone', 'text', (column) => column.notNull())
    .addColumn('billing_address', 'text')
    .addColumn('billing_verified', 'integer', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('orders')
    .addColumn('order_number', 'text', (column) => column.primaryKey())
    .addColumn('reference', 'text', (column) => column.notNull().unique())
    .addColumn('cart_id', 'text', (column) => column.notNull().unique().references('carts.id'))
    .addColumn('quote', 'text', (column) => column.notNull())
    .addColumn('placed_at', 'text', (column) => column.notNull())
    .execute();
}
