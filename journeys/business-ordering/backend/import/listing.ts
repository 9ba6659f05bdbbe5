import { streetKey, unitKey } from '../addresses/keys.ts';
import { isStateCode } from '../addresses/states.ts';
import type { Listing } from '../addresses/store.ts';
import { splitStreetLine } from '../addresses/text.ts';
import { TRAITS } from '../addresses/traits.ts';
import { findZip, stateCodeOf, type ZipPlace } from '../addresses/zips.ts';
import { BadRow, readDegrees, readMbps, readPhones, readQuotes, readYesNo, readZip, refuse } from './cells.ts';
import { columnOf, type Column } from './columns.ts';

type Cell = (column: Column) => string;

const LONGEST_TEXT = 100;

/** Gives the function that reads a row under these headings. It throws BadRow. */
export function listingReader(headings: string[]): (cells: string[]) => Listing {
  const positions = new Map(headings.map((heading, index) => [columnOf(heading), index]));
  return (cells) => {
    if (cells.slice(headings.length).some(Boolean)) {
      throw new BadRow(
        'It has more cells than the header. Put quotation marks around any cell that holds a separator.',
      );
    }
    return readListing((column) => cells[positions.get(column) ?? -1] ?? '');
  };
}

function readListing(cell: Cell): Listing {
  for (const column of ['number', 'street', 'unit', 'city'] as const) {
    if (cell(column).length <= LONGEST_TEXT) continue;
    throw new BadRow(
      `The ${column} is over ${LONGEST_TEXT} characters. Shorten it, or look for a stray quotation mark.`,
    );
  }
  const wireless = new Map([
    ...readPhones(cell('pending-wireless-numbers')).map((phone) => [phone, 'PENDING'] as const),
    ...readPhones(cell('wireless-numbers')).map((phone) => [phone, 'SUCCESS'] as const),
  ]);
  return {
    ...readPlace(cell),
    ...readStreet(cell),
    unit: unitKey(cell('unit')) === '' ? undefined : cell('unit'),
    position: readPosition(cell),
    traits: TRAITS.filter((trait) => readYesNo(trait, cell(trait))),
    maxMbps: readMbps(cell('max-mbps')),
    quotes: readQuotes(cell('quotes')),
    wireless: [...wireless].map(([phone, status]) => ({ phone, status })),
  };
}

function readPlace(cell: Cell): ZipPlace {
  const zip = readZip(cell('zip'));
  const known = findZip(zip);
  const city = cell('city') || known?.city;
  const state = cell('state') ? stateCodeOf(cell('state')) : known?.state;
  if (!city || !state) return refuse('zip', cell('zip'), 'It is not a known zip: correct it, or give city and state.');
  if (!isStateCode(state)) refuse('state', cell('state'), 'Write its two-letter code.');
  return { zip, city, state };
}

function readStreet(cell: Cell): Pick<Listing, 'number' | 'street'> {
  const number = cell('number').replace(/^(\d+)[.,]0{1,2}$/, '$1');
  const street = cell('street');
  const parts = number ? { number, street } : splitStreetLine(street);
  if (parts && streetKey(parts.street) !== '') return parts;
  return refuse('street', street, 'Give a house number and a street, such as 12 Elm Street.');
}

function readPosition(cell: Cell): Listing['position'] {
  if (!cell('latitude') && !cell('longitude')) return undefined;
  return {
    latitude: readDegrees('latitude', cell('latitude'), 90),
    longitude: readDegrees('longitude', cell('longitude'), 180),
  };
}
