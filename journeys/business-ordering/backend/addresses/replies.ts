import type { LocationList, StreetAddress, Unit, Zip } from '../contract/addresses.generated.ts';
import type { Db } from '../database/tables.ts';
import { searchUnits, type UnitRow } from './search.ts';
import type { AddressRow } from './tables.ts';
import { oneLine, streetLine } from './text.ts';
import { findZip, type ZipPlace } from './zips.ts';

export async function describeZip(db: Db, { zip, city, state }: ZipPlace): Promise<Zip> {
  const listed = await db.selectFrom('addresses').select('city').where('zip', '=', zip).limit(1).executeTakeFirst();
  const altCity = listed && listed.city.toUpperCase() !== city.toUpperCase() ? listed.city : '';
  return { zip, city, altCity, state };
}

export function describeStreet(row: AddressRow): StreetAddress {
  return {
    ntasAddrID: row.id,
    baseAddressId: row.id,
    locusID: row.id,
    houseNumber: row.house_number,
    streetName: row.street_name,
    dispstr: streetLine(row),
    disprawstr: oneLine({ ...row, street: streetLine(row) }),
    muni: row.city,
    state: row.state,
    zip: row.zip,
  };
}

export function describeUnit({ id, base_id, unit }: UnitRow): Unit {
  return { addressId: id, baseAddressId: base_id, location_id: id, sublocation: unit, IsUnitNtasIdPresent: 'Y' };
}

export async function describeLocation(db: Db, row: AddressRow | undefined): Promise<LocationList> {
  if (!row) return { addressInfo: [] };
  const street = describeStreet(row);
  const standardizedAddress = {
    locationId: street.locusID,
    formattedAddress: street.disprawstr,
    addressLine1: street.dispstr,
    premiseNumber: row.house_number,
    streetName: row.street_name,
    city: row.city,
    stateProvince: row.state,
    postalCodeBase: row.zip,
    latLong: row.latitude === null ? null : `${row.latitude},${row.longitude}`,
    addressRecordType: (await searchUnits(db, row.id)).length > 0 ? 'H' : 'S',
  } as const;
  return { addressInfo: [{ standardizedAddress, street, zip: await describeZip(db, findZip(row.zip) ?? row) }] };
}
