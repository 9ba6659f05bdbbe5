import { setImmediate as letOthersRun } from 'node:timers/promises';
import { isOfJourney, type Records } from '../tables.ts';
import type { StoredRow } from './exported.ts';

const PAGE_SIZE = 200;

export type Pages = () => AsyncGenerator<StoredRow[]>;

/**
 * A journey's submissions so far, oldest first, to go through any number of times. Each page is a query of its own, so a
 * slow reader holds no lock.
 */
export async function pagesOf(db: Records, journey: string): Promise<Pages> {
  const table = db.selectFrom('server_submissions');
  const newest = await table.select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const page = table
    .select(['id', 'journey', 'reference', 'stored_at', 'version', 'locale', 'answers', 'sensitive'])
    .where(isOfJourney(journey))
    .where('id', '<=', newest?.id ?? 0)
    .orderBy('id')
    .limit(PAGE_SIZE);

  return async function* pages() {
    for (let after: number | undefined = 0; after !== undefined;) {
      const rows: StoredRow[] = await page.where('id', '>', after).execute();
      if (rows.length > 0) yield rows;
      after = rows.at(-1)?.id;
      // SQLite's driver frees a statement only between turns of the event loop.
      await letOthersRun();
    }
  };
}
