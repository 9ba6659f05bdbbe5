import { randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { ServerTables } from '../database/migrations.ts';

/** 32 random bytes in hex. Of several copies that ask at once, the first to write decides for all. */
export async function sharedSecret(db: Kysely<ServerTables>, name: string): Promise<string> {
  await db
    .insertInto('server_secrets')
    .values({ name, value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute();
  const stored = db.selectFrom('server_secrets').select('value').where('name', '=', name);
  return (await stored.executeTakeFirstOrThrow()).value;
}
