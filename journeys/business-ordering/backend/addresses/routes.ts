import { findSession } from '../visits/sessions.ts';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { qualify } from './qualify.ts';
import { findZip, PAGE_SIZE, searchStreets, searchUnits, searchZips } from './search.ts';
import { oneLine, streetLine } from './text.ts';

export function addressRoutes(implement: Implement, { db, catalogue, visitorOf }: Context): void {
  implement('findZips', async ({ query }) => {
    const zips = await searchZips(db, query.zip ?? '');
    return { zips: zips.map(({ zip, city, alt_city, state }) => ({ zip, city, altCity: alt_city, state })) };
  });

  implement('findStreets', async ({ query }) => {
    const place = await findZip(db, query.zip);
    if (!place) return { addressesbau: [] };
    const addresses = await searchStreets(db, place.zip, query.street ?? '');
    return {
      addressesbau: addresses.map((address) => ({
        ntasAddrID: address.id,
        baseAddressId: address.id,
        houseNumber: address.house_number,
        streetName: address.street_name,
        dispstr: streetLine(address),
        disprawstr: oneLine({ ...place, street: streetLine(address) }),
        muni: place.city,
        state: place.state,
        zip: place.zip,
      })),
    };
  });

  implement('findUnits', async ({ query }) => {
    const units = await searchUnits(db, query.ntasAddrID, query.unit ?? '');
    return {
      unitDetails: units
        .slice(0, PAGE_SIZE)
        .map(({ id, unit }) => ({ addressId: id, baseAddressId: query.ntasAddrID, sublocation: unit })),
      total: units.length,
    };
  });

  implement('qualifyAddress', async (request) => {
    const earlier = await findSession(db, request);
    return db.transaction().execute((transaction) => qualify(transaction, catalogue, request.body, visitorOf(request), earlier));
  });
}
