// Keeps a SQLite file and a PostgreSQL dump that this version has written, for every later version's tests to open.
// Run it for each release, with TEST_DATABASE_URL set and pg_dump on PATH.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { copyFileSync, cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import manifest from '../package.json' with { type: 'json' };
import { fill } from './kept-database/fill.ts';

const FIXTURES = join(import.meta.dirname, '../tests/server/records/fixtures');
const journeyDir = join(FIXTURES, 'claim');
const target = join(FIXTURES, 'releases', manifest.version);
const serverUrl = process.env.TEST_DATABASE_URL;
if (!serverUrl) throw new Error('Set TEST_DATABASE_URL to a PostgreSQL in which a schema may be made.');
if (existsSync(target)) throw new Error(`${target} exists. What a release wrote is never replaced: raise the version.`);

/** Plain statements that load into whichever schema is first in the search path. */
function dump(url: string, schema: string): string {
  const options = ['--schema', schema, '--inserts', '--no-owner', '--no-privileges'];
  return execFileSync('pg_dump', [...options, url], { encoding: 'utf8' })
    .replace(/^(--|\\|SET |CREATE SCHEMA |SELECT pg_catalog\.set_config).*\n/gm, '')
    .replaceAll(`${schema}.`, '')
    .replace(/\n{2,}/g, '\n')
    .trimStart();
}

const scratch = mkdtempSync(join(tmpdir(), 'journey-kept-'));
const kept = join(scratch, 'kept');
const schema = `kept_${randomBytes(8).toString('hex')}`;
const client = new pg.Client(serverUrl);
await client.connect();
try {
  await client.query(`create schema ${schema}`);
  const url = new URL(serverUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  const contents = {
    SQLite: await fill(journeyDir, join(scratch, 'sqlite'), {}),
    PostgreSQL: await fill(journeyDir, join(scratch, 'postgres'), { DATABASE_URL: url.href }),
  };
  cpSync(journeyDir, kept, { recursive: true });
  copyFileSync(join(scratch, 'sqlite/journey.sqlite'), join(kept, 'journey.sqlite'));
  writeFileSync(join(kept, 'postgres.sql'), dump(serverUrl, schema));
  writeFileSync(join(kept, 'contents.json'), `${JSON.stringify(contents, null, 2)}\n`);
  cpSync(kept, target, { recursive: true });
  console.log(`Wrote ${target}`);
} finally {
  rmSync(scratch, { recursive: true });
  await client.query(`drop schema if exists ${schema} cascade`).finally(() => client.end());
}
