// Compares the cost of a street search among 1,000,000 addresses with its cost among 10,000.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PAGE_SIZE, searchStreets } from '../journeys/business-ordering/backend/addresses/search.ts';
import { searchZips } from '../journeys/business-ordering/backend/addresses/zips.ts';
import { MIGRATIONS } from '../journeys/business-ordering/backend/database/migrations.ts';
import type { Db, Tables } from '../journeys/business-ordering/backend/database/tables.ts';
import { importAddresses } from '../journeys/business-ordering/backend/import/import-addresses.ts';
import { openTools } from '../server/tools/open-tools.ts';

const SIZES = [10_000, 1_000_000];
const LIMIT = 3;
const ROUNDS = 9;
const SEARCHES_PER_ROUND = 1000;

// Both sizes share these zips, so the larger has 100 times as many addresses in the zip being searched.
const ZIPS = searchZips('1', 20).map(({ zip }) => zip);
const HOUSES_PER_STREET = 50;
const SYLLABLES = ['bar', 'cle', 'dun', 'fen', 'gor', 'hal', 'kin', 'lor', 'mav', 'nor'];
const SUFFIXES = ['Street', 'Avenue', 'Road', 'Lane'];

function addressAt(index: number): { zip: string; number: number; street: string } {
  const inZip = Math.floor(index / ZIPS.length);
  const street = Math.floor(inZip / HOUSES_PER_STREET);
  const name = [1, 10, 100].map((place) => SYLLABLES[Math.floor(street / place) % 10]).join('');
  return {
    zip: ZIPS[index % ZIPS.length] ?? '',
    number: 1 + (inZip % HOUSES_PER_STREET) * 7 + (street % 7),
    street: `${name} ${SUFFIXES[street % SUFFIXES.length]}`,
  };
}

function* csvOf(size: number): Generator<string> {
  yield 'zip,number,street,fiber\n';
  for (let start = 0; start < size; start += 1000) {
    const addresses = Array.from({ length: 1000 }, (_, offset) => addressAt(start + offset));
    yield addresses.map(({ zip, number, street }) => `${zip},${number},${street},yes\n`).join('');
  }
}

/** Milliseconds per search, for part-typed addresses from all over the table. No round repeats another's. */
async function timeRound(db: Db, size: number, round: number): Promise<number> {
  const start = performance.now();
  for (let turn = 0; turn < SEARCHES_PER_ROUND; turn++) {
    const { zip, number, street } = addressAt(((round * SEARCHES_PER_ROUND + turn) * 7919) % size);
    const line = turn % 2 === 0 ? `${number} ${street}` : street;
    const text = line.slice(0, 1 + (turn % 17));
    const { length } = await searchStreets(db, zip, text);
    if (length === 0 || length > PAGE_SIZE) throw new Error(`"${text}" in ${zip} found ${length} addresses.`);
  }
  return (performance.now() - start) / SEARCHES_PER_ROUND;
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN;
}

async function load(folder: string, size: number) {
  const file = join(folder, `${size}.csv`);
  await writeFile(file, csvOf(size));
  const { tools, close } = await openTools({ dataDir: join(folder, String(size)) });
  await tools.migrate(MIGRATIONS);
  const db = tools.db.withTables<Tables>();
  const start = performance.now();
  const { added } = await importAddresses(db, file);
  console.log(`Imported ${added.toLocaleString('en')} in ${((performance.now() - start) / 1000).toFixed(1)} s.`);
  return { size, db, close, times: [] as number[] };
}

const folder = await mkdtemp(join(tmpdir(), 'bench-addresses-'));
try {
  const runs = [];
  for (const size of SIZES) runs.push(await load(folder, size));
  // The sizes take turns, so that whatever else the machine is doing weighs on both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { db, size, times } of runs) times.push(await timeRound(db, size, round));
  }
  for (const { size, times, close } of runs) {
    console.log(`Among ${size.toLocaleString('en')}: ${median(times).toFixed(3)} ms a search.`);
    await close();
  }
  const [small = NaN, large = NaN] = runs.map(({ times }) => median(times));
  console.log(`Ratio: ${(large / small).toFixed(2)} (limit ${LIMIT}).`);
  process.exitCode = large / small <= LIMIT ? 0 : 1;
} finally {
  await rm(folder, { recursive: true, force: true });
}
