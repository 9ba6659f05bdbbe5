import type { Db } from '../database/tables.ts';
import { isShortFor, streetWords } from './keys.ts';
import { buildingsNumbered, findAddress } from './search.ts';
import { addressId } from './store.ts';
import type { AddressRow } from './tables.ts';
import { splitStreetLine, streetLine } from './text.ts';

/** The building that a typed line names, or else all that it could be short for. */
export async function matchStreetLine(db: Db, zip: string, line: string): Promise<AddressRow[]> {
  const exact = await findAddress(db, addressId(zip, line));
  return exact ? [exact] : fullerAddresses(db, zip, line);
}

/** The buildings whose line is this one with more words, as "25 E Elm Street" is of "25 Elm". */
export async function fullerAddresses(db: Db, zip: string, line: string): Promise<AddressRow[]> {
  const parts = splitStreetLine(line);
  const length = streetWords(line).length;
  if (!parts || streetWords(parts.street).length === 0) return [];
  return (await buildingsNumbered(db, zip, parts.number)).filter(
    (row) => streetWords(streetLine(row)).length > length && isShortFor(line, streetLine(row)),
  );
}

/** The one building that a location id, or a whole address on one line, stands for. */
export async function matchLocation(db: Db, location: string): Promise<AddressRow | undefined> {
  const text = location.trim();
  const known = await findAddress(db, text);
  if (known) return known.base_id ? findAddress(db, known.base_id) : known;

  const [, line, zip] = /^([^,]+),.*\b(\d{5})(?:-\d{4})?$/.exec(text) ?? [];
  const matches = line && zip ? await matchStreetLine(db, zip, line) : [];
  return matches.length === 1 ? matches[0] : undefined;
}
