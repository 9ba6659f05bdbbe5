import type { Kysely } from 'kysely';
import type { KeptMessage, MailMessage } from '../backend.ts';
import type { ServerTables } from '../database/migrations.ts';

const TABLE = 'server_kept_mail';
const MAX_LISTED = 100;

export async function keepMail(
  db: Kysely<ServerTables>,
  message: Required<MailMessage>,
  at: Date,
  about?: string,
): Promise<void> {
  await db
    .insertInto(TABLE)
    .values({ message: JSON.stringify(message), about, sent_at: at.toISOString() })
    .execute();
}

export async function readKeptMail(db: Kysely<ServerTables>): Promise<KeptMessage[]> {
  const rows = await db.selectFrom(TABLE).selectAll().orderBy('id', 'desc').limit(MAX_LISTED).execute();
  return rows.map(({ id, message, sent_at }) => ({
    ...(JSON.parse(message) as Required<MailMessage>),
    id: String(id),
    sentAt: sent_at,
  }));
}
