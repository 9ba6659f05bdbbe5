import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  CompiledQuery,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  sql,
  type DatabaseConnection,
  type KyselyPlugin,
} from 'kysely';
import Sqlite from 'libsql';
import { errorCode, errorMessage } from '../error-details.ts';
import { PortableSqliteCompiler } from './compilers.ts';
import { transactionEnded, type Database } from './database.ts';
import { replacedWhenBusy } from './sqlite-connection.ts';

const FILE_NAME = 'journey.sqlite';
const BUSY_TIMEOUT_MS = 5000;

// A deferred transaction that reads and then writes fails at once, without waiting, if another process wrote between.
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  override async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await super.commitTransaction(connection);
    transactionEnded(connection, 'committed');
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    transactionEnded(connection, 'undone');
    // On a full disk SQLite has rolled back by itself, and this complaint would hide that error.
    await super.rollbackTransaction(connection).catch((error: unknown) => {
      if (!errorMessage(error).includes('no transaction is active')) throw error;
    });
  }
}

/** libsql gives an ArrayBuffer where PostgreSQL gives a Buffer. */
const BLOBS_AS_BUFFERS: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  transformResult({ result }) {
    for (const row of result.rows) {
      for (const [column, value] of Object.entries(row))
        if (value instanceof ArrayBuffer) row[column] = Buffer.from(value);
    }
    return Promise.resolve(result);
  },
};

/** Opens the database in `dataDir`, creating both if need be. Throws a sentence that an operator can act on. */
export function openSqlite(dataDir: string, { mustExist = false } = {}): Database {
  if (mustExist && !existsSync(join(dataDir, FILE_NAME))) {
    throw new Error(
      `There is no database in ${resolve(dataDir)}. Name the server's data folder with --data, or set DATABASE_URL as the server has it.`,
    );
  }
  const file = prepareFile(resolve(dataDir));
  const config = { database: replacedWhenBusy(connect(file), () => configured(new Sqlite(file))) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new ImmediateDriver(config);
  dialect.createQueryCompiler = () => new PortableSqliteCompiler();
  const db = new Kysely<unknown>({ dialect, plugins: [BLOBS_AS_BUFFERS] });

  async function close(): Promise<void> {
    try {
      // libsql lets go of the file only at garbage collection. This makes the main file a whole copy straight away.
      await sql`pragma wal_checkpoint(truncate)`.execute(db);
    } finally {
      await db.destroy();
    }
  }
  return { db, location: file, limitWaiting: () => undefined, close };
}

function prepareFile(folder: string): string {
  const file = join(folder, FILE_NAME);
  try {
    // By default it lies inside the journey, and visitors' answers must not be committed with that.
    if (mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, '.gitignore'), '*\n');
    accessSync(folder, constants.W_OK);
    createPrivateFile(file);
    accessSync(file, constants.R_OK | constants.W_OK);
  } catch (cause) {
    throw new Error(
      `The data folder ${folder} cannot be written to (${errorCode(cause)}). Choose another with --data, or make it a folder that this user can write to.`,
      { cause },
    );
  }
  return file;
}

// An existing file is left alone: closing a descriptor would drop any lock that this process holds on it.
function createPrivateFile(file: string): void {
  try {
    closeSync(openSync(file, 'wx', 0o600));
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

function configured(connection: Sqlite.Database): Sqlite.Database {
  connection.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  connection.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  // What has been erased must not linger in the file's free pages.
  connection.exec('pragma secure_delete = on');
  return connection;
}

function connect(file: string): Sqlite.Database {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(file);
    if (configured(connection).prepare('pragma quick_check(1)').pluck().all()[0] === 'ok') return connection;
  } catch (cause) {
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(errorCode(cause))) {
      connection?.close();
      throw new Error(
        `The database ${file} cannot be opened (${errorMessage(cause)}). Close any program that is using it, or choose another folder with --data.`,
        { cause },
      );
    }
  }
  connection?.close();
  throw new Error(
    `The database ${file} is damaged or is not a database. Restore it from a backup, or move it away to start with an empty one.`,
  );
}
