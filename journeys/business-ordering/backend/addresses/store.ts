import { hash } from 'node:crypto';
import type { Position } from '../contract/addresses.generated.ts';
import type { Db, Tables } from '../database/tables.ts';
import { streetKey, streetWords, unitWords } from './keys.ts';
import type { AddressRow } from './tables.ts';
import { isCoverage, writeTraits, type Trait } from './traits.ts';

/** An address or a unit, as a file lists it. */
export interface Listing {
  zip: string;
  city: string;
  state: string;
  number: string;
  street: string;
  unit?: string;
  position?: Position;
  traits: Trait[];
  maxMbps?: number;
  quotes: Omit<Tables['price_quotes'], 'address_id'>[];
  wireless: Omit<Tables['wireless_accounts'], 'address_id'>[];
}

type Source = AddressRow['source'];

/** Derived from the address, so that it is the same in every database and for every spelling. */
export function addressId(zip: string, line: string, unit?: string): string {
  const parts = [zip, streetWords(line), unit === undefined ? [] : unitWords(unit)];
  return hash('sha256', JSON.stringify(parts)).slice(0, 16);
}

export function idOf({ zip, number, street, unit }: Listing): string {
  return addressId(zip, `${number} ${street}`, unit);
}

/**
 * Replaces what is held about each listing; give it a few hundred at most, and none twice. A building that is known
 * only from its units gets the coverage of the last one.
 */
export async function saveListings(db: Db, listings: Listing[], source: Source): Promise<void> {
  const saved = listings.map((listing) => ({ ...listing, row: toRow(listing, source) }));
  const buildings = listings
    .filter(({ unit }) => unit !== undefined)
    .map((unit) => toRow({ ...unit, unit: undefined, traits: unit.traits.filter(isCoverage) }, 'units'));
  await upsert(db, [...new Map(buildings.map((row) => [row.id, row])).values()], ['units', 'sample']);
  await upsert(
    db,
    saved.map(({ row }) => row),
  );

  const ids = saved.map(({ row }) => row.id);
  await db.deleteFrom('price_quotes').where('address_id', 'in', ids).execute();
  await db.deleteFrom('wireless_accounts').where('address_id', 'in', ids).execute();
  for (const { row, quotes, wireless } of saved) {
    const owned = <Item>(items: Item[]) => items.map((item) => ({ ...item, address_id: row.id }));
    if (quotes.length > 0) await db.insertInto('price_quotes').values(owned(quotes)).execute();
    if (wireless.length > 0) await db.insertInto('wireless_accounts').values(owned(wireless)).execute();
  }
}

async function upsert(db: Db, rows: AddressRow[], onlyOverSources?: Source[]): Promise<void> {
  const [first] = rows;
  if (!first) return;
  const columns = Object.keys(first).filter((column) => column !== 'id') as (keyof AddressRow)[];
  await db
    .insertInto('addresses')
    .values(rows)
    .onConflict((conflict) => {
      const update = conflict
        .column('id')
        .doUpdateSet((eb) => Object.fromEntries(columns.map((column) => [column, eb.ref(`excluded.${column}`)])));
      return onlyOverSources ? update.where('addresses.source', 'in', onlyOverSources) : update;
    })
    .execute();
}

function toRow(listing: Listing, source: Source): AddressRow {
  const { zip, city, state, number, street, unit, position, traits } = listing;
  const line = `${number} ${street}`;
  const isBuilding = unit === undefined;
  return {
    id: idOf(listing),
    base_id: isBuilding ? null : addressId(zip, line),
    zip,
    city,
    state,
    house_number: number,
    street_name: street,
    unit: unit ?? null,
    line_key: isBuilding ? streetKey(line) : null,
    street_key: isBuilding ? streetKey(street) : null,
    latitude: isBuilding && position ? position.latitude : null,
    longitude: isBuilding && position ? position.longitude : null,
    traits: writeTraits(traits),
    max_mbps: listing.maxMbps ?? null,
    source,
  };
}
