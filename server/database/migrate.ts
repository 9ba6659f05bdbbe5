import type { Migration } from '../backend.ts';
import type { Database } from './database.ts';
import { lock } from './lock.ts';

type Owner = 'server' | 'backend' | { service: string };
type MigrationTables = Record<string, { number: number; applied_at: string }>;

/**
 * Brings one owner's tables up to date. Kysely's own migrator uses no transaction on SQLite, where a failure would
 * leave half a migration behind.
 */
export async function migrate(database: Database, owner: Owner, migrations: readonly Migration[]): Promise<void> {
  const table = `${typeof owner === 'string' ? owner : `server_${owner.service.replace(/\W/g, '_')}`}_migrations`;
  const author = owner === 'backend' ? 'backend' : 'server';
  await database.db.transaction().execute(async (transaction) => {
    await lock(transaction, 'server migrations');
    await transaction.schema
      .createTable(table)
      .ifNotExists()
      .addColumn('number', 'integer', (column) => column.primaryKey())
      .addColumn('applied_at', 'text', (column) => column.notNull())
      .execute();

    const history = transaction.withTables<MigrationTables>();
    const latest = await history.selectFrom(table).select('number').orderBy('number', 'desc').executeTakeFirst();
    const applied = latest?.number ?? 0;
    if (applied > migrations.length) {
      throw new Error(
        `The database ${database.location} was written by a newer version of the ${author} (it has had migration ${applied}; this version knows ${migrations.length}). Run the newer version, or choose another database with --data or DATABASE_URL.`,
      );
    }

    for (const [offset, migration] of migrations.slice(applied).entries()) {
      await migration(transaction);
      await history
        .insertInto(table)
        .values({ number: applied + offset + 1, applied_at: new Date().toISOString() })
        .execute();
    }
  });
}
