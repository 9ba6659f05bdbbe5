import type { Kysely } from 'kysely';

export async function createBusinessDetails(db: Kysely<unknown>): Promise<void> {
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
}
