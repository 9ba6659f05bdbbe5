import { Kysely, PostgresAdapter, PostgresIntrospector, sql } from 'kysely';
import pg from 'pg';
import { errorCode, errorMessage } from '../error-details.ts';
import { PortablePostgresCompiler } from './compilers.ts';
import type { Database } from './database.ts';
import { locationOf } from './location.ts';
import { PostgresPoolDriver } from './postgres-driver.ts';

const POOL_SIZE = 10;
const CONNECT_PATIENCE_MS = 5000;
const QUERY_PATIENCE_MS = 10_000;

/** Connects to the database at `url`. Rejects with a sentence that an operator can act on, and no password. */
export async function openPostgres(url: string, { mustExist = false } = {}): Promise<Database> {
  const location = locationOf(url);
  const driver = new PostgresPoolDriver(createPool(url));
  const db = new Kysely<unknown>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PortablePostgresCompiler(),
      createIntrospector: (tables) => new PostgresIntrospector(tables),
    },
  });
  try {
    await checkEncoding(db);
    if (mustExist) await checkUsed(db);
  } catch (error) {
    await db.destroy();
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    throw new Error(
      `The database ${location} cannot be used (${errorMessage(cause) || errorCode(cause)}). Check that PostgreSQL is running there, and the DATABASE_URL setting.`,
      { cause: error },
    );
  }
  return { db, location, limitWaiting: () => void (driver.patienceMs = QUERY_PATIENCE_MS), close: () => db.destroy() };
}

function createPool(connectionString: string): pg.Pool {
  // Counts, sums and integers come back as numbers, as they do from SQLite.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return new pg.Pool({
    connectionString,
    types,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_PATIENCE_MS,
    keepAlive: true,
    allowExitOnIdle: true,
    fallback_application_name: 'journey-engine',
  });
}

async function checkUsed(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql`select 1 where to_regclass('server_migrations') is not null`.execute(db);
  if (rows.length === 0) throw new Error('no server has stored anything in it');
}

async function checkEncoding(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII keeps whatever bytes it is given.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new Error(`its encoding is ${encoding}, and answers need UTF8`);
  }
}
