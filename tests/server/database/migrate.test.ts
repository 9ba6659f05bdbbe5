import { expect, test } from 'vitest';
import type { Migration } from '../../../server/index.ts';
import { serve, tempFolder } from '../harness.ts';

const create =
  (table: string): Migration =>
  (db) =>
    db.schema.createTable(table).addColumn('id', 'text').execute();

async function tablesAfter(dataDir: string, migrations: Migration[]) {
  let tables: string[] = [];
  const server = await serve({
    dataDir,
    backend: async (_api, { db, migrate }) => {
      await migrate(migrations);
      tables = (await db.introspection.getTables()).map(({ name }) => name);
    },
  });
  await server.close();
  return tables;
}

test('the server and the backend each keep their own history', async () => {
  expect(await tablesAfter(tempFolder(), [])).toEqual(
    expect.arrayContaining(['backend_migrations', 'server_migrations']),
  );
});

test('a later start runs only the new migrations', async () => {
  const dataDir = tempFolder();
  await tablesAfter(dataDir, [create('one')]);
  expect(await tablesAfter(dataDir, [create('one'), create('two')])).toEqual(expect.arrayContaining(['one', 'two']));
});

test('a failed migration leaves nothing behind', async () => {
  const dataDir = tempFolder();
  await expect(tablesAfter(dataDir, [create('one'), create('one')])).rejects.toThrow('already exists');
  expect(await tablesAfter(dataDir, [])).not.toContain('one');
});

test('a database from a newer version is refused, with the fix', async () => {
  const dataDir = tempFolder();
  await tablesAfter(dataDir, [create('one'), create('two')]);
  await expect(tablesAfter(dataDir, [create('one')])).rejects.toThrow(
    'newer version of the backend (it has had migration 2; this version knows 1). Run the newer version',
  );
});
