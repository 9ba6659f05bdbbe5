import type { Kysely } from 'kysely';

export async function createAddresses(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('zips')
    .addColumn('zip', 'text', (column) => column.primaryKey())
    .addColumn('city', 'text', (column) => column.notNull())
    .addColumn('alt_city', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();

  let addresses = db.schema
    .createTable('addresses')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('base_id', 'text', (column) => column.references('addresses.id'))
    .addColumn('zip', 'text', (column) => column.notNull().references('zips.zip'))
    .addColumn('house_number', 'text', (column) => column.notNull())
    .addColumn('street_name', 'text', (column) => column.notNull())
    .addColumn('unit', 'text')
    .addColumn('line_key', 'text')
    .addColumn('street_key', 'text');
  for (const service of ['fibre', 'hsi', 'five_g', 'c_band', 'lte', 'dedicated']) {
    addresses = addresses.addColumn(service, 'integer', (column) => column.notNull());
  }
  await addresses.execute();

  await db.schema.createIndex('addresses_by_line').on('addresses').columns(['zip', 'line_key']).execute();
  await db.schema
    .createIndex('addresses_by_street')
    .on('addresses')
    .columns(['zip', 'street_key', 'line_key'])
    .execute();
  await db.schema.createIndex('addresses_by_building').on('addresses').column('base_id').execute();
}
