import type { Kysely } from 'kysely';
import { ofCart, required } from '../database/columns.ts';

export async function createCarts(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('carts')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('site', 'text', required)
    .addColumn('origin', 'text', required)
    .addColumn('selections', 'text', required)
    .addColumn('removed', 'text', required)
    .addColumn('version', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('billing_failures', 'integer', required)
    .addColumn('updated_at', 'text', required)
    .execute();
  await db.schema.createIndex('carts_by_age').on('carts').column('updated_at').execute();

  await db.schema
    .createTable('held_numbers')
    .addColumn('number', 'text', (column) => column.primaryKey())
    .addColumn('cart_id', 'text', ofCart)
    .execute();
  await db.schema.createIndex('held_numbers_by_cart').on('held_numbers').column('cart_id').execute();
}
