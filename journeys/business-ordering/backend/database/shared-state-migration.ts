import type { Kysely } from 'kysely';
import { ofCart, required } from './columns.ts';

/** What copies of the server must agree on. Limits and unsent mail are the server's to keep. */
export async function createSharedState(db: Kysely<unknown>): Promise<void> {
  await db.schema.dropTable('allowances').execute();
  await db.schema.dropTable('mail_owed').execute();
  await db.schema.alterTable('orders').dropColumn('mail_id').execute();

  await db.schema
    .createTable('cart_turns')
    .addColumn('cart_id', 'text', (column) => column.primaryKey())
    .addColumn('holder', 'text', required)
    .addColumn('expires_at', 'text', required)
    .execute();

  await db.schema
    .createTable('demo_texts')
    .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('cart_id', 'text', ofCart)
    .addColumn('recipient', 'text', required)
    .addColumn('encrypted_text', 'text', required)
    .addColumn('key_id', 'text', required)
    .execute();
  await db.schema.createIndex('demo_texts_by_cart').on('demo_texts').column('cart_id').execute();

  await db.schema
    .createTable('generated_keys')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('pem', 'text', required)
    .execute();
}
