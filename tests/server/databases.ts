import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { tempFolder } from './harness.ts';

/** Spread it into the options of `serve` or `openTools`, twice for two copies on one database. */
export interface TestStorage {
  dataDir: string;
  env: Record<string, string>;
}

export interface TestDatabase {
  name: 'SQLite' | 'PostgreSQL';
  /** An empty database, removed when the test ends. */
  create: () => Promise<TestStorage>;
}

const SERVER_URL = process.env.TEST_DATABASE_URL;

export const HAS_POSTGRES = Boolean(SERVER_URL);

export const SQLITE: TestDatabase = {
  name: 'SQLite',
  create: async () => ({ dataDir: join(tempFolder(), 'data'), env: {} }),
};

/** Guard a test that needs it with `skipIf(!HAS_POSTGRES)`. */
export const POSTGRES: TestDatabase = {
  name: 'PostgreSQL',
  create: async () => ({ dataDir: join(tempFolder(), 'data'), env: { DATABASE_URL: await createSchema() } }),
};

/** For `describe.each(DATABASES)('on $name', ({ create }) => …)`. */
export const DATABASES = HAS_POSTGRES ? [SQLITE, POSTGRES] : [SQLITE];

/** A schema takes a few milliseconds to make, and a database a few hundred. */
async function createSchema() {
  const schema = `test_${randomBytes(8).toString('hex')}`;
  await administer(`create schema ${schema}`);
  onTestFinished(() => administer(`drop schema ${schema} cascade`));
  const url = new URL(SERVER_URL!);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}

async function administer(statement: string) {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
