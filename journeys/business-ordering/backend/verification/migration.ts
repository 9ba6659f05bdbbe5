import type { Kysely } from 'kysely';

export async function createVerifications(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('verifications')
    .addColumn('cart_id', 'text', (column) => column.primaryKey().references('carts.id').onDelete('cascade'))
    .addColumn('progress', 'text', (column) => column.notNull())
    .execute();
}
