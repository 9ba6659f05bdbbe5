import { createHash } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { BackendTools } from '../backend.ts';
import type { ServerTables } from '../database/migrations.ts';
import { RequestError } from '../request-error.ts';

const TABLE = 'server_attempts';
const MINUTE_MS = 60_000;

export function createAttempts(db: Kysely<ServerTables>, now: () => Date): BackendTools['attempts'] {
  return ({ name, failures, pauseMinutes }) => {
    if (!Number.isInteger(failures) || failures < 1 || !(pauseMinutes > 0)) {
      throw new Error(`The attempt rule "${name}" needs a whole number of failures and a pause, both above 0.`);
    }
    const endOfPause = (): string => new Date(now().getTime() + pauseMinutes * MINUTE_MS).toISOString();

    /** An attempt counts as failed until it passes, so simultaneous ones cannot outnumber the limit. */
    async function claim(keyHash: string): Promise<boolean> {
      await db
        .deleteFrom(TABLE)
        .where('key_hash', '=', keyHash)
        .where('expires_at', '<=', now().toISOString())
        .execute();
      const claimed = await db
        .insertInto(TABLE)
        .values({ key_hash: keyHash, failures: 1, expires_at: endOfPause() })
        .onConflict((conflict) =>
          conflict
            .column('key_hash')
            .doUpdateSet((row) => ({ failures: row(`${TABLE}.failures`, '+', 1) }))
            .where(`${TABLE}.failures`, '<', failures),
        )
        .returning('key_hash')
        .executeTakeFirst();
      return claimed !== undefined;
    }

    /** A pass takes back only its own count, or a caller could clear its failures with an answer that it knows. */
    async function settle(keyHash: string, passed: boolean): Promise<void> {
      await db
        .updateTable(TABLE)
        .set((row) => (passed ? { failures: row('failures', '-', 1) } : { expires_at: endOfPause() }))
        .where('key_hash', '=', keyHash)
        .where('failures', '>', 0)
        .execute();
    }

    return {
      async guard(key, check) {
        const keyHash = createHash('sha256')
          .update(JSON.stringify([name, key]))
          .digest('hex');
        if (!(await claim(keyHash))) {
          const wait = `${pauseMinutes} ${pauseMinutes === 1 ? 'minute' : 'minutes'}`;
          throw new RequestError(429, 'TOO_MANY_ATTEMPTS', `Too many attempts have failed. Try again in ${wait}.`);
        }
        let passed = false;
        try {
          passed = await check();
          return passed;
        } finally {
          await settle(keyHash, passed);
        }
      },
    };
  };
}
