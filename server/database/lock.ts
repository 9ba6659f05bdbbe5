import { sql } from 'kysely';
import type { Handle } from '../backend.ts';

export function isPostgres<Tables>(db: Handle<Tables>): boolean {
  return sql`${0}`.compile(db).sql === '$1';
}

/**
 * Waits until no other transaction, in any copy of the server, holds `name`, and holds it until this one ends. What is
 * read afterwards includes the last holder's writes. SQLite has one writer at a time, so there it does nothing.
 */
export async function lock<Tables>(transaction: Handle<Tables>, name: string): Promise<void> {
  if (!transaction.isTransaction) throw new Error('A lock lasts as long as its transaction, so take it inside one.');
  if (!isPostgres(transaction)) return;
  const key = sql`hashtextextended(concat(current_schema(), ' ', ${name}::text), 0)`;
  await sql`select pg_advisory_xact_lock(${key})`.execute(transaction);
}
