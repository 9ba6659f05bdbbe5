import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { required } from '../database/columns.ts';

const ownedByAddress = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('addresses.id').onDelete('cascade');

export async function createAddresses(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('addresses')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('base_id', 'text', (column) => column.references('addresses.id').onDelete('cascade'))
    .addColumn('zip', 'text', required)
    .addColumn('city', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('house_number', 'text', required)
    .addColumn('street_name', 'text', required)
    .addColumn('unit', 'text')
    .addColumn('line_key', 'text')
    .addColumn('street_key', 'text')
    .addColumn('latitude', 'double precision')
    .addColumn('longitude', 'double precision')
    .addColumn('traits', 'text', required)
    .addColumn('max_mbps', 'integer')
    .addColumn('source', 'text', required)
    .execute();

  await db.schema
    .createTable('price_quotes')
    .addColumn('address_id', 'text', ownedByAddress)
    .addColumn('quote_number', 'text', required)
    .addColumn('order_number', 'text', required)
    .addPrimaryKeyConstraint('price_quotes_key', ['address_id', 'quote_number'])
    .execute();

  await db.schema
    .createTable('wireless_accounts')
    .addColumn('address_id', 'text', ownedByAddress)
    .addColumn('phone', 'text', required)
    .addColumn('status', 'text', required)
    .addPrimaryKeyConstraint('wireless_accounts_key', ['address_id', 'phone'])
    .execute();

  await db.schema
    .createTable('qualifications')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('cart_id', 'text', (column) => column.notNull().unique())
    .addColumn('visitor', 'text', required)
    .addColumn('link_hash', 'text')
    .addColumn('address_id', 'text')
    .addColumn('enquiry', 'text', required)
    .addColumn('repeats', 'integer', required)
    .addColumn('quote_number', 'text')
    .addColumn('created_at', 'text', required)
    .execute();

  const index = (table: string, by: string, columns: string[]) =>
    db.schema.createIndex(`${table}_by_${by}`).on(table).columns(columns).execute();
  await index('addresses', 'line', ['zip', 'line_key']);
  await index('addresses', 'street', ['zip', 'street_key', 'line_key']);
  await index('addresses', 'building', ['base_id']);
  await index('addresses', 'position', ['latitude', 'longitude']);
  await index('addresses', 'source', ['source']);
  await index('wireless_accounts', 'phone', ['phone']);
  await index('qualifications', 'visitor', ['visitor']);
  await index('qualifications', 'address', ['address_id']);
}
