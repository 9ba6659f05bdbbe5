import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Json } from '../../engine/expression/json.ts';
import type { ServerTables } from '../database/migrations.ts';

const TABLE = 'server_outbox';
const CANDIDATES = 16;
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60 * 60_000;

/** How long a killed copy's entry waits for another copy. */
export const LEASE_MS = 30_000;

/** They take a little over a day. */
export const MAX_TRIES = 36;

/** One copy's hold on an outbox entry. Once another copy has taken over, its methods change nothing. */
export interface Lease {
  id: string;
  payload: Json;
  /** This one included. */
  tries: number;
  renew: () => Promise<void>;
  delivered: () => Promise<void>;
  failed: (reason: string) => Promise<void>;
}

/** Leases the entry of this kind that has been due the longest. While it is held, `due_at` is the lease's end. */
export async function leaseNext(db: Kysely<ServerTables>, now: () => Date, kind: string): Promise<Lease | undefined> {
  const after = (ms: number): string => new Date(now().getTime() + ms).toISOString();
  const lease = randomUUID();

  for (;;) {
    const candidates = await db
      .selectFrom(TABLE)
      .select('id')
      .where('state', '=', 'waiting')
      .where('kind', '=', kind)
      .where('due_at', '<=', after(0))
      .orderBy('due_at')
      .limit(CANDIDATES)
      .execute();
    if (candidates.length === 0) return undefined;

    for (const { id } of candidates) {
      // The conditions are repeated, so that of two copies that saw the entry only one gets it.
      const won = await db
        .updateTable(TABLE)
        .set((row) => ({ lease, due_at: after(LEASE_MS), tries: row('tries', '+', 1) }))
        .where('id', '=', id)
        .where('state', '=', 'waiting')
        .where('due_at', '<=', after(0))
        .returning(['payload', 'tries'])
        .executeTakeFirst();
      if (!won) continue;

      const change = async (values: Partial<ServerTables[typeof TABLE]>): Promise<void> => {
        await db.updateTable(TABLE).set(values).where('id', '=', id).where('lease', '=', lease).execute();
      };
      const { tries } = won;
      return {
        id,
        tries,
        payload: JSON.parse(won.payload ?? 'null') as Json,
        renew: () => change({ due_at: after(LEASE_MS) }),
        delivered: () => change({ state: 'delivered', payload: null, lease: null, last_error: null, due_at: after(0) }),
        failed: (reason) =>
          change({
            state: tries < MAX_TRIES ? 'waiting' : 'failed',
            lease: null,
            last_error: reason,
            due_at: after(Math.min(FIRST_WAIT_MS * 2 ** (tries - 1), LONGEST_WAIT_MS)),
          }),
      };
    }
  }
}
