import type { Kysely } from 'kysely';
import { ofCart, required } from '../database/columns.ts';

export async function createAutoPayLog(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('auto_pay_log')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('cart_id', 'text', ofCart)
    .addColumn('status', 'text', required)
    .addColumn('received_at', 'text', required)
    .execute();
  await db.schema.createIndex('auto_pay_log_by_cart').on('auto_pay_log').column('cart_id').execute();
}
