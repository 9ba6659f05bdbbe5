import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../../server/database/sqlite.ts';
import { serve, tempFolder } from '../harness.ts';

const backend = async () => undefined;

function open(folder: string) {
  const { db, close } = openSqlite(folder);
  onTestFinished(close);
  return db;
}

async function closedDatabaseFile() {
  const { db, close, location } = openSqlite(tempFolder());
  await sql`create table notes as select 'kept' as text`.execute(db);
  await close();
  return location;
}

test.each([
  ['journal_mode', 'wal'],
  ['foreign_keys', 1],
  ['busy_timeout', 5000],
])('%s is %s', async (pragma, value) => {
  const { rows } = await sql<object>`pragma ${sql.raw(pragma)}`.execute(open(tempFolder()));
  expect(rows.flatMap(Object.values)).toEqual([value]);
});

test('after closing, the one file holds everything', async () => {
  const copy = tempFolder();
  copyFileSync(await closedDatabaseFile(), join(copy, 'journey.sqlite'));
  expect((await sql`select text from notes`.execute(open(copy))).rows).toEqual([{ text: 'kept' }]);
});

test('a data folder that cannot be made is named, with the fix', async () => {
  const dataDir = join(tempFolder({ file: '' }), 'file', 'data');
  await expect(serve({ backend, dataDir })).rejects.toThrow(
    `The data folder ${dataDir} cannot be written to (ENOTDIR). Choose another with --data`,
  );
});

test('a file that is no database is refused and left as it was', async () => {
  const content = 'Dear diary\n'.repeat(100);
  const dataDir = tempFolder({ 'journey.sqlite': content });
  await expect(serve({ backend, dataDir })).rejects.toThrow('is damaged or is not a database. Restore it');
  expect(readFileSync(join(dataDir, 'journey.sqlite'), 'utf8')).toBe(content);
});

test.each([
  ['overwritten', (bytes: Buffer) => bytes.fill(0xff, 4096)],
  ['cut off', (bytes: Buffer) => bytes.subarray(0, 4096)],
])('a database whose end is %s is refused', async (_name, damage) => {
  const dataDir = tempFolder();
  writeFileSync(join(dataDir, 'journey.sqlite'), damage(readFileSync(await closedDatabaseFile())));
  await expect(serve({ backend, dataDir })).rejects.toThrow('is damaged or is not a database');
});

test('a data folder that the server makes is kept out of Git, and one that was there is left alone', () => {
  const folder = tempFolder();
  open(folder);
  open(join(folder, 'made'));
  expect(existsSync(join(folder, '.gitignore'))).toBe(false);
  expect(readFileSync(join(folder, 'made/.gitignore'), 'utf8')).toBe('*\n');
});

test('a write after one that found the database busy is really committed', async () => {
  const folder = tempFolder();
  const [db, other] = [open(folder), open(folder)];
  await sql`create table notes (text)`.execute(db);
  await sql`pragma busy_timeout = 0`.execute(db);
  await other.transaction().execute(async () => {
    await expect(sql`insert into notes values ('refused')`.execute(db)).rejects.toThrow('locked');
  });
  await sql`insert into notes values ('kept')`.execute(db);
  expect((await sql`select text from notes`.execute(other)).rows).toEqual([{ text: 'kept' }]);
});
