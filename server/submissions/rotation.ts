import { setImmediate as letOthersRun } from 'node:timers/promises';
import { errorMessage } from '../error-details.ts';
import type { ServiceTools } from '../service.ts';
import { clearTraces } from './erasure.ts';
import type { Keyring } from './keyring.ts';
import { isOfJourney, type Records } from './tables.ts';

const BATCH_SIZE = 100;

/** Encrypts again with the current key whatever one of OLD_ENCRYPTION_KEYS encrypted, so that those can be given up. */
export function retireOldKeys(db: Records, { journey, every, log }: ServiceTools, keyring: Keyring): void {
  if (keyring.oldIds.length === 0) return;
  const batch = db
    .selectFrom('server_submissions')
    .select(['id', 'journey', 'reference', 'sensitive'])
    .where((row) => row.or(keyring.oldIds.map((id) => row('sensitive', 'like', `${id}.%`))))
    .$narrowType<{ sensitive: string }>()
    .where(isOfJourney(journey.program.id))
    .orderBy('id')
    .limit(BATCH_SIZE);

  function renewed(row: { journey: string; reference: string; sensitive: string }): string | undefined {
    try {
      return keyring.encrypt(row, keyring.decrypt(row, row.sensitive));
    } catch (error) {
      log.error(errorMessage(error));
      return undefined;
    }
  }

  every({ name: 'key rotation', minutes: 60 }, async () => {
    let count = 0;
    for (let after: number | undefined = 0; after !== undefined;) {
      const rows: Awaited<ReturnType<typeof batch.execute>> = await batch.where('id', '>', after).execute();
      await db.transaction().execute(async (transaction) => {
        for (const row of rows) {
          const sensitive = renewed(row);
          if (sensitive === undefined) continue;
          await transaction.updateTable('server_submissions').set({ sensitive }).where('id', '=', row.id).execute();
          count += 1;
        }
      });
      after = rows.at(-1)?.id;
      await letOthersRun();
    }
    if (count > 0) await clearTraces(db);
    log.info({ count }, 'No readable submission needs OLD_ENCRYPTION_KEYS any more');
  });
}
