import type { Kysely } from 'kysely';
import { ofCart, required } from '../database/columns.ts';

export async function createSavedCarts(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('saved_carts')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('cart_id', 'text', ofCart)
    .addColumn('email', 'text', required)
    .addColumn('comments', 'text')
    .addColumn('rating', 'integer')
    .addColumn('wants_offers', 'integer', required)
    .addColumn('wants_reminder', 'integer', required)
    .addColumn('saved_at', 'text', required)
    .addColumn('reminded_at', 'text')
    .execute();
  await db.schema.createIndex('saved_carts_by_cart').on('saved_carts').column('cart_id').execute();

  await db.schema
    .createTable('cart_links')
    .addColumn('link_hash', 'text', (column) => column.primaryKey())
    .addColumn('parameter', 'text', required)
    .addColumn('cart_id', 'text', ofCart)
    .addColumn('email', 'text', required)
    .addColumn('flow', 'text')
    .addColumn('referral_hash', 'text')
    .addColumn('monthly_cents', 'integer', required)
    .addColumn('one_time_cents', 'integer', required)
    .addColumn('expires_at', 'text', required)
    .execute();

  await db.schema
    .createTable('address_links')
    .addColumn('link_hash', 'text', (column) => column.primaryKey())
    .addColumn('address', 'text', required)
    .addColumn('flow', 'text')
    .addColumn('expires_at', 'text', required)
    .execute();

  await db.schema
    .createTable('verified_carts')
    .addColumn('visitor', 'text', required)
    .addColumn('cart_id', 'text', ofCart)
    .addPrimaryKeyConstraint('verified_once', ['visitor', 'cart_id'])
    .execute();
}
