import type { Kysely } from 'kysely';
import { required } from '../database/columns.ts';

export async function createVerifications(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('verifications')
    .addColumn('cart_id', 'text', (column) => column.primaryKey().references('carts.id').onDelete('cascade'))
    .addColumn('progress', 'text', required)
    .execute();
}
