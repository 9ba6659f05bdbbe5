import { RequestError } from 'journey-engine/server';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { yesNo } from '../contract/values.ts';
import type { SampleFile } from '../data/sample-addresses.ts';
import { matchLocation, nameOfUnit } from './match.ts';
import { nearestAddress } from './nearest.ts';
import { describeLocation, describeStreet, describeUnit, describeZip } from './replies.ts';
import { listSamples } from './sample-list.ts';
import { PAGE_SIZE, searchStreets, searchUnits, traitsInZip } from './search.ts';
import { splitTypedLine } from './typed-line.ts';
import { searchZips } from './zips.ts';

export function addressRoutes(implement: Implement, { db, demo }: Context, samples: SampleFile): void {
  async function pageOfUnits(buildingId: string, query: { unit?: string; offset?: string; size?: string }) {
    const units = await searchUnits(db, buildingId, query.unit);
    const start = Number(query.offset ?? 0);
    const page = units.slice(start, start + Number(query.size ?? PAGE_SIZE));
    return { unitDetails: page.map(describeUnit), total: units.length };
  }

  implement('findZips', async ({ query }) => ({
    zips: await Promise.all(searchZips(query.zip ?? '', PAGE_SIZE).map((place) => describeZip(db, place))),
  }));

  implement('checkFibreByZip', async ({ query: { zip } }) => ({
    zip,
    FiosQualified: yesNo((await traitsInZip(db, zip)).includes('fibre')),
  }));

  implement('findStreets', async ({ query: { zip, street: text = '' } }) => {
    const asTyped = await searchStreets(db, zip, text);
    if (asTyped.length > 0) return { addressesbau: asTyped.map(describeStreet) };
    const { street, unit } = splitTypedLine(text, zip);
    const found = (await searchStreets(db, zip, street)).map(async (row) => ({
      ...describeStreet(row),
      sublocation: unit && (await nameOfUnit(db, row, unit)),
    }));
    return { addressesbau: await Promise.all(found) };
  });

  implement('findUnits', ({ query }) => pageOfUnits(query.ntasAddrID, query));

  implement('findUnitsByLocation', async ({ query }) => {
    const { unitDetails, total } = await pageOfUnits(query.locationId, query);
    return { data: { unitDetails }, totalHits: total };
  });

  implement('findCurrentLocation', async ({ body }) => describeLocation(db, await nearestAddress(db, body)));

  implement('lookUpLocation', async ({ body }) => describeLocation(db, await matchLocation(db, body.location)));

  implement('listSampleAddresses', async () => {
    if (!demo) throw new RequestError(404, 'NOT_IN_DEMO', 'Sample addresses are listed only in demo mode.');
    return listSamples(db, samples);
  });
}
