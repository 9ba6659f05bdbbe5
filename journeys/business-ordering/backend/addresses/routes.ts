import { RequestError } from 'journey-engine/server';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { yesNo } from '../contract/values.ts';
import type { SampleFile } from '../data/sample-addresses.ts';
import { matchLocation } from './match.ts';
import { nearestAddress } from './nearest.ts';
import { describeLocation, describeStreet, describeUnit, describeZip } from './replies.ts';
import { listSamples } from './sample-list.ts';
import { PAGE_SIZE, searchStreets, searchUnits, traitsInZip } from './search.ts';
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

  implement('findStreets', async ({ query }) => ({
    addressesbau: (await searchStreets(db, query.zip, query.street ?? '')).map(describeStreet),
  }));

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
