import type { Kysely } from 'kysely';
import { required } from '../database/columns.ts';

export async function createBusinessDetails(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('business_details')
    .addColumn('cart_id', 'text', (column) => column.primaryKey().references('carts.id').onDelete('cascade'))
    .addColumn('first_name', 'text', required)
    .addColumn('last_name', 'text', required)
    .addColumn('business_name', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('billing_address', 'text')
    .addColumn('billing_verified', 'integer', required)
    .execute();
}
