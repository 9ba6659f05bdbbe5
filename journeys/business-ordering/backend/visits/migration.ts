import type { Kysely } from 'kysely';
import { ofCart, required } from '../database/columns.ts';

export async function createVisits(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('access_tokens')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('visitor', 'text', required)
    .addColumn('expires_at', 'text', required)
    .execute();
  await db.schema.createIndex('access_tokens_by_expiry').on('access_tokens').column('expires_at').execute();

  await db.schema
    .createTable('sessions')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('visitor', 'text', required)
    .addColumn('cart_id', 'text', ofCart)
    .addColumn('turn', 'integer', required)
    .addColumn('flow', 'text')
    .addUniqueConstraint('one_session_a_cart', ['visitor', 'cart_id'])
    .execute();

  await db.schema
    .createTable('cart_progress')
    .addColumn('cart_id', 'text', (column) => column.primaryKey().references('carts.id').onDelete('cascade'))
    .addColumn('last_page', 'text', required)
    .addColumn('saved_at', 'text')
    .execute();

  await db.schema
    .createTable('mail_owed')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .execute();

  await db.schema
    .createTable('allowances')
    .addColumn('key_hash', 'text', (column) => column.primaryKey())
    .addColumn('used', 'integer', required)
    .addColumn('resets_at', 'text', required)
    .execute();
  await db.schema.createIndex('allowances_by_reset').on('allowances').column('resets_at').execute();
}
