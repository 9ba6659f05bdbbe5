import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { isPostgres, lock } from '../database/lock.ts';
import type { ServiceTools } from '../service.ts';
import { aboutSubmission } from './delivery.ts';
import { readDays } from './settings.ts';
import type { Records } from './tables.ts';

const BATCH_SIZE = 100;

type Tools = Pick<ServiceTools, 'journey' | 'outbox'>;

/** Deletes submissions with their deliveries, files and saved visits. Gives the references that there were. */
export function eraseSubmissions(db: Records, tools: Tools, references: readonly string[]): Promise<string[]> {
  return db.transaction().execute(async (transaction) => {
    // Of two submissions that share a file and are erased at once, each would leave it to the other.
    await lock(transaction, 'server erasure');
    const erased = await transaction
      .deleteFrom('server_submissions')
      .where('journey', '=', tools.journey.program.id)
      .where('reference', 'in', references)
      .returning(['reference', 'visit_hash'])
      .execute();
    if (erased.length === 0) return [];
    for (const { reference } of erased) await tools.outbox.forget(transaction, aboutSubmission(reference));

    const visits = erased.map(({ visit_hash }) => visit_hash);
    await transaction.deleteFrom('server_saved_visits').where('visit_hash', 'in', visits).execute();
    await transaction
      .deleteFrom('server_uploads')
      .where('visit_hash', 'in', visits)
      .where((row) =>
        row.not(
          row.exists(
            row.selectFrom('server_submission_files').select('upload').whereRef('upload', '=', 'server_uploads.id'),
          ),
        ),
      )
      .execute();
    return erased.map(({ reference }) => reference);
  });
}

/** SQLite's write-ahead log holds earlier states of its pages. False if another process kept it from being emptied. */
export async function clearTraces(db: Records): Promise<boolean> {
  if (isPostgres(db)) return true;
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return rows[0]?.busy === 0;
}

/** Applies RETENTION_DAYS, if it is set. */
export function eraseWhenDue(db: Records, tools: ServiceTools): void {
  const keptMs = readDays(tools.setting, 'RETENTION_DAYS');
  if (keptMs === undefined) return;

  tools.every({ name: 'retention', minutes: 60 }, async () => {
    const due = db
      .selectFrom('server_submissions')
      .select('reference')
      .where('journey', '=', tools.journey.program.id)
      .where('stored_at', '<', new Date(tools.now().getTime() - keptMs).toISOString())
      .limit(BATCH_SIZE);
    let count = 0;
    for (let rows = await due.execute(); rows.length > 0; rows = await due.execute()) {
      const references = rows.map(({ reference }) => reference);
      count += (await eraseSubmissions(db, tools, references)).length;
      await letOthersRun();
    }
    if (count === 0) return;
    await clearTraces(db);
    tools.log.info({ count }, 'Submissions older than RETENTION_DAYS were erased');
  });
}
