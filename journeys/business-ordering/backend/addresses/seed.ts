import type { SampleAddress, SampleFile } from '../data/sample-addresses.ts';
import { lockAddresses } from '../database/locks.ts';
import type { Db } from '../database/tables.ts';
import { idOf, saveListings, type Listing } from './store.ts';
import { isCoverage } from './traits.ts';

/**
 * Loads the samples afresh, leaving an operator's own addresses alone. Outside demo mode, they are there only until
 * the operator has some.
 */
export async function seedAddresses(db: Db, file: SampleFile, demo: boolean): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await lockAddresses(transaction);
    await transaction.deleteFrom('addresses').where('source', '=', 'sample').execute();
    const held = transaction.selectFrom('addresses').select('id');
    if (!demo && (await held.limit(1).executeTakeFirst())) return;

    const buildings = file.addresses.map((address) => ({ listing: toListing(address), units: address.units ?? [] }));
    const ids = buildings.map(({ listing }) => idOf(listing));
    const taken = new Set((await held.where('id', 'in', ids).execute()).map(({ id }) => id));
    const listings = buildings
      .filter(({ listing }) => !taken.has(idOf(listing)))
      .flatMap(({ listing, units }) => [listing, ...units.map((unit) => unitOf(listing, unit))]);
    if (listings.length > 0) await saveListings(transaction, listings, 'sample');
  });
}

function toListing(address: SampleAddress): Listing {
  const { place, number, street, position, traits, maxMbps, quotes = {}, wireless = {} } = address;
  return {
    ...place,
    number,
    street,
    position,
    traits,
    maxMbps,
    quotes: Object.entries(quotes).map(([quote_number, order_number]) => ({ quote_number, order_number })),
    wireless: Object.entries(wireless).map(([phone, status]) => ({ phone, status })),
  };
}

function unitOf(building: Listing, unit: string): Listing {
  return { ...building, unit, traits: building.traits.filter(isCoverage), quotes: [], wireless: [] };
}
