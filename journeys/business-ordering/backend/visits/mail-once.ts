import { randomUUID } from 'node:crypto';
import type { Db } from '../database/tables.ts';

/** Mail cannot join a transaction, so a write notes that a message is owed and keeps the id in its result. */
export async function oweMail(db: Db): Promise<string> {
  const id = randomUUID();
  await db.insertInto('mail_owed').values({ id }).execute();
  return id;
}

/** Runs `send` unless the message has gone already. If it fails, a repeat of the request tries again. */
export async function sendOwedMail(db: Db, id: string, send: () => Promise<void>): Promise<void> {
  const claimed = await db.deleteFrom('mail_owed').where('id', '=', id).returning('id').executeTakeFirst();
  if (!claimed) return;
  try {
    await send();
  } catch (error) {
    await db.insertInto('mail_owed').values({ id }).execute();
    throw error;
  }
}
