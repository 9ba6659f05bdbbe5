import type { Db, Tables } from '../database/tables.ts';
import type { AddressRow } from './tables.ts';
import { searchKey } from './text.ts';

export const PAGE_SIZE = 10;

// A prefix is searched as a range: unlike LIKE, that always uses an index and gives % and _ no meaning.
const LAST_CHARACTER = '\u{10FFFF}';

const byNumberThenText = new Intl.Collator('en', { numeric: true }).compare;

export function findZip(db: Db, zip: string): Promise<Tables['zips'] | undefined> {
  return db.selectFrom('zips').selectAll().where('zip', '=', zip).executeTakeFirst();
}

export async function searchZips(db: Db, text: string): Promise<Tables['zips'][]> {
  const prefix = text.trim().replace(/^(\d{5})[ -]?\d{0,4}$/, '$1');
  if (prefix === '') return [];
  return db
    .selectFrom('zips')
    .selectAll()
    .where('zip', '>=', prefix)
    .where('zip', '<', prefix + LAST_CHARACTER)
    .orderBy('zip')
    .limit(PAGE_SIZE)
    .execute();
}

/** Addresses that start with the text come first, then those whose street name does. */
export async function searchStreets(db: Db, zip: string, text: string): Promise<AddressRow[]> {
  const prefix = searchKey(text);
  if (prefix === '') return [];
  const startingWith = (key: 'line_key' | 'street_key') =>
    db
      .selectFrom('addresses')
      .selectAll()
      .where('zip', '=', zip)
      .where(key, '>=', prefix)
      .where(key, '<', prefix + LAST_CHARACTER)
      .orderBy(key)
      .limit(PAGE_SIZE);

  const byLine = await startingWith('line_key').execute();
  const byStreet = await startingWith('street_key').orderBy('line_key').execute();
  const others = byStreet.filter(({ id }) => !byLine.some((found) => found.id === id));
  return [...byLine, ...others].slice(0, PAGE_SIZE);
}

/** Every unit of a building whose name contains the text, with Suite 9 before Suite 10. */
export async function searchUnits(
  db: Db,
  buildingId: string,
  text: string,
): Promise<(AddressRow & { unit: string })[]> {
  const key = searchKey(text);
  const units = await db
    .selectFrom('addresses')
    .selectAll()
    .where('base_id', '=', buildingId)
    .$narrowType<{ unit: string }>()
    .execute();
  return units.filter(({ unit }) => searchKey(unit).includes(key)).sort((a, b) => byNumberThenText(a.unit, b.unit));
}
