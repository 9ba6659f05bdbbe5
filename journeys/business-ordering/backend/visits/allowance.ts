import type { Db } from '../database/tables.ts';
import { hashOf } from './secrets.ts';
import { timeAfter } from './time.ts';

/** How often something may be done in a period that starts with its first use. */
export interface Allowance {
  name: string;
  uses: number;
  /** In milliseconds. */
  period: number;
}

/** Counts one use by `key`, and says whether it was within the allowance. */
export async function withinAllowance(db: Db, allowance: Allowance, key: string, now: Date): Promise<boolean> {
  await db.deleteFrom('allowances').where('resets_at', '<=', now.toISOString()).execute();
  const { used } = await db
    .insertInto('allowances')
    .values({ key_hash: hashOf(`${allowance.name} ${key}`), used: 1, resets_at: timeAfter(now, allowance.period) })
    .onConflict((conflict) =>
      conflict.column('key_hash').doUpdateSet((row) => ({ used: row('allowances.used', '+', 1) })),
    )
    .returning('used')
    .executeTakeFirstOrThrow();
  return used <= allowance.uses;
}
