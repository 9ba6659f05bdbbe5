import type { Kysely } from 'kysely';

export async function createAutoPayLog(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('auto_pay_log')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('cart_id', 'text', (column) => column.notNull().references('carts.id').onDelete('cascade'))
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('received_at', 'text', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('auto_pay_log_by_cart').on('auto_pay_log').column('cart_id').execute();
}
