import { present } from '../contract/values.ts';
import type { QualificationRequest } from '../contract/addresses.generated.ts';
import type { Db } from '../database/tables.ts';
import type { AddressRow } from './tables.ts';
import { findZip, searchUnits } from './search.ts';
import { oneLine, searchKey, streetLine, words } from './text.ts';

export interface Place {
  listed: AddressRow | undefined;
  state: string | undefined;
  line: string;
}

/** Works out which address a qualification means. For a listed one, the database's wording replaces the request's. */
export async function locate(db: Db, request: QualificationRequest): Promise<Place> {
  const zip = request.zipCode;
  const typedStreet =
    present(request.streetAddress) ?? `${request.houseNumber ?? ''} ${request.streetName ?? ''}`.trim();
  const typedUnit = present(request.unit);
  const id = [request.AddressID, request.BaseAddressID].map(present).find((given) => given && given !== '0');

  const found = id ? await findById(db, zip, id) : await findByLine(db, zip, typedStreet);
  const listed = found && typedUnit ? ((await findUnit(db, found.id, typedUnit)) ?? found) : found;

  const known = await findZip(db, zip);
  const state = known?.state ?? present(request.state)?.toUpperCase();
  const line = oneLine({
    street: listed ? streetLine(listed) : typedStreet,
    unit: listed?.unit ?? typedUnit,
    city: known?.city ?? present(request.city),
    state,
    zip,
  });
  return { listed, state, line };
}

function findById(db: Db, zip: string, id: string): Promise<AddressRow | undefined> {
  return db.selectFrom('addresses').selectAll().where('id', '=', id).where('zip', '=', zip).executeTakeFirst();
}

async function findByLine(db: Db, zip: string, line: string): Promise<AddressRow | undefined> {
  const alike = await db
    .selectFrom('addresses')
    .selectAll()
    .where('zip', '=', zip)
    .where('line_key', '=', searchKey(line))
    .execute();
  return alike.find((address) => words(streetLine(address)) === words(line));
}

async function findUnit(db: Db, buildingId: string, name: string): Promise<AddressRow | undefined> {
  const units = await searchUnits(db, buildingId, name);
  return units.find(({ unit }) => searchKey(unit) === searchKey(name));
}
