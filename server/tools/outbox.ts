import type { Kysely } from 'kysely';
import type { MailMessage, OutboxMessage } from '../backend.ts';
import type { ServerTables } from '../database/migrations.ts';

const TABLE = 'server_outbox';
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const MAX_LISTED = 100;

export async function keepInOutbox(db: Kysely<ServerTables>, message: Required<MailMessage>, at: Date): Promise<void> {
  const oldest = new Date(at.getTime() - KEPT_MS).toISOString();
  await db.deleteFrom(TABLE).where('sent_at', '<', oldest).execute();
  await db
    .insertInto(TABLE)
    .values({ message: JSON.stringify(message), sent_at: at.toISOString() })
    .execute();
}

export async function readOutbox(db: Kysely<ServerTables>): Promise<OutboxMessage[]> {
  const rows = await db.selectFrom(TABLE).selectAll().orderBy('id', 'desc').limit(MAX_LISTED).execute();
  return rows.map(({ id, message, sent_at }) => ({
    ...(JSON.parse(message) as Required<MailMessage>),
    id: String(id),
    sentAt: sent_at,
  }));
}
