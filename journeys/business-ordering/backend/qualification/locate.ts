import { streetKey } from '../addresses/keys.ts';
import { fullerAddresses, matchStreetLine, nameOfUnit } from '../addresses/match.ts';
import { findAddress, traitsInZip } from '../addresses/search.ts';
import { isStateCode } from '../addresses/states.ts';
import { addressId } from '../addresses/store.ts';
import type { AddressRow } from '../addresses/tables.ts';
import { splitStreetLine, streetLine } from '../addresses/text.ts';
import { isWireless, readTraits, sharedCoverage, type Trait } from '../addresses/traits.ts';
import { splitTypedLine } from '../addresses/typed-line.ts';
import { findZip } from '../addresses/zips.ts';
import type { ServiceAddress } from '../contract/addresses.generated.ts';
import type { Db } from '../database/tables.ts';
import type { Enquiry } from './enquiry.ts';

/** The address that an enquiry means, and what is true of it. */
export interface Place {
  address: ServiceAddress;
  listed?: AddressRow;
  traits: Trait[];
  maxMbps?: number;
  /** The buildings that an ambiguous address may mean. */
  candidates: AddressRow[];
}

export async function locate(db: Db, servedStates: string[], asked: Enquiry): Promise<Place> {
  const enquiry = await withBareStreet(db, asked);
  const matches = await findMatches(db, enquiry);
  const [only] = matches;
  const place =
    only && matches.length === 1 ? await listedPlace(db, only, enquiry) : await typedPlace(db, enquiry, matches);

  if (place.traits.includes('ambiguous')) {
    // Either service would open the results page before the visitor is asked which address they mean.
    place.traits = place.traits.filter((trait) => trait !== 'hsi' && trait !== 'dedicated');
  }

  const { state } = place.address;
  if (!isStateCode(state) || servedStates.includes(state)) return place;
  // The franchise limits wires, not radio.
  return { ...place, traits: [...place.traits.filter(isWireless), 'out-of-franchise'] };
}

/** Unless it is listed as it stands, the street gives up any unit, city, state and zip. A unit given by itself wins. */
async function withBareStreet(db: Db, enquiry: Enquiry): Promise<Enquiry> {
  if (await findAddress(db, addressId(enquiry.zip, enquiry.street))) return enquiry;
  const { street, unit } = splitTypedLine(enquiry.street, enquiry.zip);
  return { ...enquiry, street, unit: enquiry.unit ?? unit };
}

async function findMatches(db: Db, { ids, zip, street }: Enquiry): Promise<AddressRow[]> {
  for (const id of ids) {
    const row = await findAddress(db, id);
    if (row?.zip === zip) return [row];
  }
  return matchStreetLine(db, zip, street);
}

/** The database's wording replaces the enquiry's. A unit that is not listed is checked as its building. */
async function listedPlace(db: Db, found: AddressRow, { unit }: Enquiry): Promise<Place> {
  const { zip, city, state } = found;
  const street = streetLine(found);
  const name = unit && found.unit === null ? await nameOfUnit(db, found, unit) : undefined;
  const named = name ? await findAddress(db, addressId(zip, street, name)) : undefined;
  const listed = named ?? found;
  const traits = readTraits(listed);
  return {
    address: { street, unit: listed.unit ?? unit ?? '', city, state, zip },
    listed,
    traits,
    maxMbps: listed.max_mbps ?? undefined,
    candidates: traits.includes('ambiguous') ? await fullerAddresses(db, zip, street) : [],
  };
}

/** It gets what its candidates, or else all its street's addresses, have in common. Failing those, its zip's wireless. */
async function typedPlace(db: Db, enquiry: Enquiry, candidates: AddressRow[]): Promise<Place> {
  const { zip, street, unit = '' } = enquiry;
  const { city = '', state } = findZip(zip) ?? enquiry;
  const alike = candidates.length > 0 ? candidates : await neighbours(db, enquiry);
  const traits = alike.length > 0 ? sharedCoverage(alike) : (await traitsInZip(db, zip)).filter(isWireless);
  const limits = alike.flatMap(({ max_mbps }) => max_mbps ?? []);
  return {
    address: { street, unit, city, state, zip },
    traits: candidates.length > 0 ? [...traits, 'ambiguous'] : traits,
    maxMbps: limits.length > 0 ? Math.min(...limits) : undefined,
    candidates,
  };
}

async function neighbours(db: Db, { zip, street }: Enquiry): Promise<Pick<AddressRow, 'traits' | 'max_mbps'>[]> {
  const parts = splitStreetLine(street);
  if (!parts) return [];
  return db
    .selectFrom('addresses')
    .select(['traits', 'max_mbps'])
    .distinct()
    .where('zip', '=', zip)
    .where('street_key', '=', streetKey(parts.street))
    .execute();
}
