import type { Db } from '../database/tables.ts';
import { streetKey, streetPrefixes, unitMatches } from './keys.ts';
import type { AddressRow } from './tables.ts';
import { inNaturalOrder, streetLine } from './text.ts';
import { readTraits, type Trait } from './traits.ts';

export const PAGE_SIZE = 10;

export type UnitRow = AddressRow & { base_id: string; unit: string };

// A prefix is searched as a range: unlike LIKE, that always uses an index and gives % and _ no meaning.
const LAST_CHARACTER = '\u{10FFFF}';

function startingWith(db: Db, zip: string, key: 'line_key' | 'street_key', prefix: string) {
  return db
    .selectFrom('addresses')
    .selectAll()
    .where('zip', '=', zip)
    .where(key, '>=', prefix)
    .where(key, '<', prefix + LAST_CHARACTER);
}

function byLine(a: AddressRow, b: AddressRow): number {
  return inNaturalOrder(streetLine(a), streetLine(b));
}

export function findAddress(db: Db, id: string): Promise<AddressRow | undefined> {
  return db.selectFrom('addresses').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Addresses that start with the text come first, then those whose street name does. */
export async function searchStreets(db: Db, zip: string, text: string): Promise<AddressRow[]> {
  const prefixes = streetPrefixes(text);
  const queries = [
    ...prefixes.map((prefix) => startingWith(db, zip, 'line_key', prefix)),
    ...prefixes.map((prefix) => startingWith(db, zip, 'street_key', prefix).orderBy('street_key')),
  ];
  const found = new Map<string, AddressRow>();
  for (const query of queries) {
    const rows = await query.orderBy('line_key').limit(PAGE_SIZE).execute();
    for (const row of rows.sort(byLine)) found.set(row.id, row);
  }
  return [...found.values()].slice(0, PAGE_SIZE);
}

/** The buildings with this house number, on any street of the zip. */
export async function buildingsNumbered(db: Db, zip: string, number: string): Promise<AddressRow[]> {
  const key = streetKey(number);
  const rows = await startingWith(db, zip, 'line_key', key).execute();
  return rows.filter((row) => streetKey(row.house_number) === key).sort(byLine);
}

/** Every unit of a building whose name contains the text, with Suite 9 before Suite 10. */
export async function searchUnits(db: Db, buildingId: string, text = ''): Promise<UnitRow[]> {
  const units = await db
    .selectFrom('addresses')
    .selectAll()
    .where('base_id', '=', buildingId)
    .$narrowType<{ base_id: string; unit: string }>()
    .execute();
  return units.filter(({ unit }) => unitMatches(unit, text)).sort((a, b) => inNaturalOrder(a.unit, b.unit));
}

/** Whatever is true of at least one address in the zip. */
export async function traitsInZip(db: Db, zip: string): Promise<Trait[]> {
  const rows = await db.selectFrom('addresses').select('traits').distinct().where('zip', '=', zip).execute();
  return [...new Set(rows.flatMap(readTraits))];
}
