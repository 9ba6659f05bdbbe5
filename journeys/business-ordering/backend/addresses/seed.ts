import { createHash } from 'node:crypto';
import { readSampleAddresses, type SampleAddress } from '../data/sample-addresses.ts';
import type { Db, Flag } from '../database/tables.ts';
import type { AddressRow } from './tables.ts';
import { searchKey, streetLine } from './text.ts';

/** Fills an empty address table from the file. A table with anything in it is left alone. */
export async function seedAddresses(db: Db, file: string): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    if (await transaction.selectFrom('addresses').select('id').limit(1).executeTakeFirst()) return;
    for (const { zip, city, altCity = '', state, addresses } of await readSampleAddresses(file)) {
      await transaction
        .insertInto('zips')
        .values({ zip, city, alt_city: altCity, state })
        .onConflict((conflict) => conflict.column('zip').doNothing())
        .execute();
      for (const row of addresses.flatMap((address) => toRows(zip, address))) {
        await transaction.insertInto('addresses').values(row).execute();
      }
    }
  });
}

function toRows(zip: string, { number, street, services, units = [] }: SampleAddress): AddressRow[] {
  const has = (service: (typeof services)[number]): Flag => (services.includes(service) ? 1 : 0);
  const shared = {
    zip,
    house_number: number,
    street_name: street,
    fibre: has('fibre'),
    hsi: has('hsi'),
    five_g: has('5g'),
    c_band: has('c-band'),
    lte: has('lte'),
    dedicated: has('dedicated'),
  };
  const line = streetLine(shared);
  const id = addressId(zip, line);
  return [
    { ...shared, id, base_id: null, unit: null, line_key: searchKey(line), street_key: searchKey(street) },
    ...units.map((unit) => ({
      ...shared,
      id: addressId(id, unit),
      base_id: id,
      unit,
      line_key: null,
      street_key: null,
    })),
  ];
}

// Derived from the address, so that it is the same in every database.
function addressId(within: string, name: string): string {
  return createHash('sha256').update(`${within} ${name}`).digest('hex').slice(0, 16);
}
