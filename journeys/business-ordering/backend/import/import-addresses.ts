import { idOf, saveListings, type Listing } from '../addresses/store.ts';
import { lockAddresses } from '../database/locks.ts';
import type { Db } from '../database/tables.ts';
import { BadRow } from './cells.ts';
import { columnOf } from './columns.ts';
import { listingReader } from './listing.ts';
import { openSheet, type Sheet } from './sheet.ts';

export interface ImportSummary {
  added: number;
  updated: number;
  ignoredHeadings: string[];
}

const BATCH_SIZE = 500;
const MOST_FAULTS_SHOWN = 20;

/** All or nothing. The file is streamed twice, so that the database is not locked while it is being checked. */
export async function importAddresses(db: Db, file: string): Promise<ImportSummary> {
  const sheet = await openSheet(file);
  await checkRows(sheet, file);

  const summary = { added: 0, updated: 0 };
  await db.transaction().execute(async (transaction) => {
    await lockAddresses(transaction);
    for await (const batch of batches(sheet)) {
      const held = await transaction
        .selectFrom('addresses')
        .select('source')
        .where('id', 'in', batch.map(idOf))
        .execute();
      const updated = held.filter(({ source }) => source === 'import').length;
      await saveListings(transaction, batch, 'import');
      summary.updated += updated;
      summary.added += batch.length - updated;
    }
  });
  return { ...summary, ignoredHeadings: sheet.headings.filter((heading) => heading && !columnOf(heading)) };
}

async function checkRows(sheet: Sheet, file: string): Promise<void> {
  const read = listingReader(sheet.headings);
  // Ids take less memory as numbers than as text.
  const rowOfId = new Map<bigint, number>();
  const faults: string[] = [];
  let bad = 0;
  for await (const { number, cells } of sheet.rows()) {
    try {
      const id = BigInt(`0x${idOf(read(cells))}`);
      const first = rowOfId.get(id);
      if (first !== undefined) throw new BadRow(`It is the same address as row ${first}. Keep one of them.`);
      rowOfId.set(id, number);
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      if (++bad <= MOST_FAULTS_SHOWN) faults.push(`Row ${number}: ${error.message}`);
    }
  }

  if (bad > faults.length) faults.push(`And ${bad - faults.length} more.`);
  const count = bad === 1 ? '1 bad row' : `${bad} bad rows`;
  if (bad > 0) throw new Error([`${file} has ${count}, so nothing was imported.`, ...faults].join('\n'));
  if (rowOfId.size === 0) throw new Error(`${file} has no addresses under its header.`);
}

async function* batches(sheet: Sheet): AsyncGenerator<Listing[]> {
  const read = listingReader(sheet.headings);
  let batch: Listing[] = [];
  for await (const { cells } of sheet.rows()) {
    if (batch.push(read(cells)) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
