import type { Position } from '../contract/addresses.generated.ts';
import type { Db } from '../database/tables.ts';
import type { AddressRow } from './tables.ts';

const REACH_METRES = 250;
const METRES_PER_DEGREE = 111_195;

/** The nearest building within reach. Over so short a way, the map can be taken as flat. */
export async function nearestAddress(db: Db, { latitude, longitude }: Position): Promise<AddressRow | undefined> {
  const metresNorth = METRES_PER_DEGREE;
  const metresEast = METRES_PER_DEGREE * Math.cos((latitude * Math.PI) / 180);
  const around = await db
    .selectFrom('addresses')
    .selectAll()
    .where((eb) => eb.between('latitude', latitude - REACH_METRES / metresNorth, latitude + REACH_METRES / metresNorth))
    .where((eb) =>
      eb.between('longitude', longitude - REACH_METRES / metresEast, longitude + REACH_METRES / metresEast),
    )
    .$narrowType<Position>()
    .execute();

  const distance = (row: Position) =>
    Math.hypot((row.latitude - latitude) * metresNorth, (row.longitude - longitude) * metresEast);
  return around.filter((row) => distance(row) <= REACH_METRES).sort((a, b) => distance(a) - distance(b))[0];
}
