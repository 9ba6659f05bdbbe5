import type { SqliteDatabase } from 'kysely';
import type Sqlite from 'libsql';
import { errorCode } from '../error-details.ts';

/**
 * libsql cannot reset a statement that found the database busy, and until that statement is garbage-collected its
 * connection commits nothing, while every write on it appears to succeed. So such a connection is replaced.
 */
export function replacedWhenBusy(first: Sqlite.Database, reopen: () => Sqlite.Database): SqliteDatabase {
  let connection: Sqlite.Database | undefined = first;

  function close(): void {
    connection?.close();
    connection = undefined;
  }

  function watched<Result>(execute: () => Result): Result {
    try {
      return execute();
    } catch (error) {
      // Inside a transaction, it is the commit that fails.
      if (errorCode(error).startsWith('SQLITE_BUSY') && !connection?.inTransaction) close();
      throw error;
    }
  }

  const database = {
    close,
    get inTransaction(): boolean {
      return connection?.inTransaction ?? false;
    },
    prepare(sql: string) {
      const statement = (connection ??= reopen()).prepare(sql);
      return {
        reader: statement.reader,
        all: (parameters: readonly unknown[]) => watched(() => statement.all(parameters)),
        run: (parameters: readonly unknown[]) => watched(() => statement.run(parameters)),
        iterate: (parameters: readonly unknown[]) => statement.iterate(parameters),
      };
    },
  };
  return database;
}
