import type { Kysely } from 'kysely';
import { KEY_LIFETIME_MS } from '../database/idempotency.ts';
import type { ServerTables } from '../database/migrations.ts';

const KEPT_MS = 30 * 24 * 60 * 60_000;

/** Deletes the rows that the tools no longer read. No tool relies on it for an expiry. */
export async function sweep(db: Kysely<ServerTables>, now: Date): Promise<void> {
  const ago = (ms: number): string => new Date(now.getTime() - ms).toISOString();
  for (const table of ['server_limits', 'server_attempts', 'server_bot_solutions'] as const) {
    await db.deleteFrom(table).where('expires_at', '<', ago(0)).execute();
  }
  await db.deleteFrom('server_idempotency_keys').where('created_at', '<', ago(KEY_LIFETIME_MS)).execute();
  await db.deleteFrom('server_kept_mail').where('sent_at', '<', ago(KEPT_MS)).execute();
  await db.deleteFrom('server_outbox').where('state', '=', 'delivered').where('due_at', '<', ago(KEPT_MS)).execute();
}
