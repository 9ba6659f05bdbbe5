import type { Db } from '../database/tables.ts';
import { isShortFor, streetWords, unitWords } from './keys.ts';
import { buildingsNumbered, findAddress, searchUnits } from './search.ts';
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

/**
 * What a building calls a typed unit, as "Suite 210" for "#210". Where it lists no units the text stands, and where
 * it lists only others there is no name.
 */
export async function nameOfUnit(db: Db, building: AddressRow, typed: string): Promise<string | undefined> {
  const names = (await searchUnits(db, building.id)).map(({ unit }) => unit);
  if (names.length === 0) return typed;
  const wanted = unitWords(typed).join(' ');
  const exact = names.find((name) => unitWords(name).join(' ') === wanted);
  const numbered = names.filter((name) => unitWords(name).at(-1) === wanted);
  return exact ?? (numbered.length === 1 ? numbered[0] : undefined);
}
