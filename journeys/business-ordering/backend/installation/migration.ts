import type { Kysely } from 'kysely';
import { required } from '../database/columns.ts';

export async function createReservations(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('reservations')
    .addColumn('cart_id', 'text', (column) => column.primaryKey().references('carts.id').onDelete('cascade'))
    .addColumn('revision', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('due_date', 'text', required)
    .addColumn('slot_code', 'text', required)
    .addColumn('time_slot', 'text', required)
    .addColumn('seat', 'integer', required)
    .addColumn('bus_start_hour', 'text', required)
    .addColumn('bus_end_hour', 'text', required)
    .addColumn('expires_at', 'text')
    .addUniqueConstraint('reservations_one_per_seat', ['state', 'due_date', 'slot_code', 'seat'])
    .execute();
  await db.schema.createIndex('reservations_by_expiry').on('reservations').column('expires_at').execute();
}
