import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { CompiledJourney } from '../../../engine/runtime/index.ts';
import { isPostgres, type Migration } from '../../../server/index.ts';
import { openTools } from '../../../server/tools/open-tools.ts';
import { DATABASES, type TestStorage } from '../databases.ts';
import { serve } from '../harness.ts';

const addTable =
  (table: string): Migration =>
  (db) =>
    db.schema.createTable(table).addColumn('id', 'text').execute();

async function tablesAfter(storage: TestStorage, migrations: Migration[]) {
  let tables: string[] = [];
  const server = await serve({
    ...storage,
    backend: async (_api, { db, migrate }) => {
      await migrate(migrations);
      const { rows } = await (
        isPostgres(db)
          ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
          : sql<{ name: string }>`select name from sqlite_master`
      ).execute(db);
      tables = rows.map(({ name }) => name);
    },
  });
  await server.close();
  return tables;
}

describe.each(DATABASES)('on $name', ({ create }) => {
  test('the server and the backend each keep their own history', async () => {
    expect(await tablesAfter(await create(), [])).toEqual(
      expect.arrayContaining(['backend_migrations', 'server_migrations']),
    );
  });

  test('each service keeps its own history too', async () => {
    const { services, close } = await openTools({ ...(await create()), journey: { program: {} } as CompiledJourney });
    onTestFinished(close);
    await services.migrate('saved-visits', [addTable('server_one')]);
    await services.migrate('funnel', [addTable('server_two')]);
    await services.migrate('saved-visits', [addTable('server_one')]);
    expect((await sql`select * from server_one, server_two`.execute(services.db)).rows).toEqual([]);
  });

  test('a later start runs only the new migrations', async () => {
    const storage = await create();
    await tablesAfter(storage, [addTable('one')]);
    expect(await tablesAfter(storage, [addTable('one'), addTable('two')])).toEqual(
      expect.arrayContaining(['one', 'two']),
    );
  });

  test('a failed migration leaves nothing behind', async () => {
    const storage = await create();
    await expect(tablesAfter(storage, [addTable('one'), addTable('one')])).rejects.toThrow('already exists');
    expect(await tablesAfter(storage, [])).not.toContain('one');
  });

  test('a database from a newer version is refused, with the fix', async () => {
    const storage = await create();
    await tablesAfter(storage, [addTable('one'), addTable('two')]);
    await expect(tablesAfter(storage, [addTable('one')])).rejects.toThrow(
      'newer version of the backend (it has had migration 2; this version knows 1). Run the newer version',
    );
  });
});
