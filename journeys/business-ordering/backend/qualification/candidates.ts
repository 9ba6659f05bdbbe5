import { unitType } from '../addresses/keys.ts';
import { searchUnits } from '../addresses/search.ts';
import type { AddressRow } from '../addresses/tables.ts';
import { streetLine } from '../addresses/text.ts';
import { readTraits } from '../addresses/traits.ts';
import type { Candidate } from '../contract/addresses.generated.ts';
import type { Db } from '../database/tables.ts';

const MOST_CANDIDATES = 20;

/** Each building, then some of its units: an equal share, so that a tower does not crowd out its namesakes. */
export async function listCandidates(db: Db, buildings: AddressRow[]): Promise<Candidate[]> {
  const settled = buildings.filter((row) => !readTraits(row).includes('ambiguous')).slice(0, MOST_CANDIDATES);
  const share = Math.floor(MOST_CANDIDATES / settled.length);
  const rows: AddressRow[] = [];
  for (const building of settled) {
    const units = await searchUnits(db, building.id);
    const blocked = units.length > 0 && readTraits(building).includes('unit-required');
    rows.push(...(blocked ? units : [building, ...units]).slice(0, share));
  }
  return rows.map(describeCandidate);
}

function describeCandidate(row: AddressRow): Candidate {
  const type = unitType(row.unit ?? '');
  return {
    AddressId: row.id,
    BaseStreet: streetLine(row),
    ParsedRawString: row.unit ? `${streetLine(row)}, ${row.unit}` : streetLine(row),
    CommunityName: row.city,
    ZipCode: row.zip,
    UnitType: type === 'FL' ? '' : type,
    ElevationType: type === 'FL' ? type : '',
  };
}
