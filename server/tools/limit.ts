import { createHash } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { BackendTools } from '../backend.ts';
import { serverTables, type ServerTables } from '../database/migrations.ts';
import { RequestError } from '../request-error.ts';

const TABLE = 'server_limits';
const MINUTE_MS = 60_000;

class TooManyRequestsError extends RequestError {
  readonly headers: Record<string, string>;

  constructor(seconds: number) {
    const [amount, unit] = seconds > 90 ? [Math.ceil(seconds / 60), 'minute'] : [seconds, 'second'];
    super(
      429,
      'TOO_MANY_REQUESTS',
      `There have been too many requests. Try again in ${amount} ${unit}${amount === 1 ? '' : 's'}.`,
    );
    this.headers = { 'retry-after': String(seconds) };
  }
}

export function createLimit(db: Kysely<ServerTables>, now: () => Date): BackendTools['limit'] {
  return ({ name, count, perMinutes }) => {
    if (!Number.isInteger(count) || count < 1 || !(perMinutes > 0) || !Number.isFinite(perMinutes)) {
      throw new Error(`The limit "${name}" needs a whole count and a number of minutes, both above 0.`);
    }

    /** Counts a use in one statement. Gives the seconds to wait, or 0 if it was within the limit. */
    async function use(tables: Kysely<ServerTables>, key: string): Promise<number> {
      const time = now();
      const keyHash = createHash('sha256')
        .update(JSON.stringify([name, key]))
        .digest('hex');
      const periodEnd = new Date(time.getTime() + perMinutes * MINUTE_MS).toISOString();
      const { uses, expires_at } = await tables
        .insertInto(TABLE)
        .values({ key_hash: keyHash, uses: 1, expires_at: periodEnd })
        .onConflict((conflict) =>
          conflict.column('key_hash').doUpdateSet((row) => {
            const ifEnded = row.case().when(`${TABLE}.expires_at`, '<=', time.toISOString());
            return {
              uses: ifEnded
                .then(1)
                .else(row(`${TABLE}.uses`, '+', 1))
                .end(),
              expires_at: ifEnded
                .then(periodEnd)
                .else(row.ref(`${TABLE}.expires_at`))
                .end(),
            };
          }),
        )
        .returning(['uses', 'expires_at'])
        .executeTakeFirstOrThrow();
      return uses <= count ? 0 : Math.ceil((Date.parse(expires_at) - time.getTime()) / 1000);
    }

    return {
      async take(key, transaction) {
        const seconds = await use(transaction ? serverTables(transaction) : db, key);
        if (seconds > 0) throw new TooManyRequestsError(seconds);
      },
      allows: async (key, transaction) => (await use(transaction ? serverTables(transaction) : db, key)) === 0,
    };
  };
}
