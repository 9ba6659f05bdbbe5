import type { Kysely } from 'kysely';
import { required } from '../database/columns.ts';

export async function createOrders(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('checkout_steps')
    .addColumn('cart_id', 'text', (column) => column.primaryKey().references('carts.id').onDelete('cascade'))
    .addColumn('terms_revision', 'text')
    .addColumn('site_health', 'text')
    .addColumn('payment_revision', 'text')
    .addColumn('instalments', 'text', required)
    .addColumn('billing_code', 'text', required)
    .addColumn('paper_free_enrolled_at', 'text')
    .execute();

  await db.schema
    .createTable('orders')
    .addColumn('order_number', 'text', (column) => column.primaryKey())
    .addColumn('reference', 'text', (column) => column.notNull().unique())
    .addColumn('cart_id', 'text', (column) => column.notNull().unique().references('carts.id'))
    .addColumn('quote', 'text', required)
    .addColumn('details', 'text', required)
    .addColumn('used_quote', 'text', (column) => column.unique())
    .addColumn('quote_details', 'text')
    .addColumn('mail_id', 'text', required)
    .addColumn('rating', 'text')
    .addColumn('placed_at', 'text', required)
    .execute();
}
