import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { errorCode, errorMessage } from '../error-details.ts';
import { transactionEnded } from './database.ts';
import { DatabaseDownError } from './outage.ts';

/** SQLSTATEs: a lost connection, a deadlock, no resources, a shutdown, failing storage, a standby, a lock held too long. */
const DOWN_STATES = /^(08|40|53|57|58|25006|25P03|55P03)/;

/** Frees the locks of a copy that vanished without closing its connections. */
const ABANDONED_AFTER = '30s';

function down(cause: unknown): DatabaseDownError {
  return new DatabaseDownError(`The database is not available (${errorMessage(cause) || errorCode(cause)}).`, {
    cause,
  });
}

class Connection implements DatabaseConnection {
  /** Set once the connection cannot be trusted with another query. */
  failure: DatabaseDownError | undefined;

  constructor(
    readonly client: pg.PoolClient,
    private readonly patienceMs: number | undefined,
  ) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { command, rowCount, rows } = await this.send(query);
    const writes = ['INSERT', 'UPDATE', 'DELETE', 'MERGE'].includes(command);
    return { rows: rows as Row[], ...(writes && { numAffectedRows: BigInt(rowCount ?? 0) }) };
  }

  async send({ sql, parameters }: CompiledQuery): Promise<pg.QueryResult> {
    if (this.failure) throw this.failure;
    const query = { text: sql, values: [...parameters], query_timeout: this.patienceMs };
    try {
      return await this.client.query(query);
    } catch (error) {
      if (error instanceof TypeError) throw error;
      if (error instanceof pg.DatabaseError && !DOWN_STATES.test(errorCode(error))) throw error;
      this.failure = down(error);
      throw this.failure;
    }
  }

  streamQuery(): never {
    throw new Error('Queries cannot be streamed. Read a page at a time, in the order of a key.');
  }
}

/** Unlike Kysely's own driver, it tells an outage from a faulty query, and never reuses a connection that failed. */
export class PostgresPoolDriver implements Driver {
  /** How long a query may go unanswered. */
  patienceMs: number | undefined;

  constructor(private readonly pool: pg.Pool) {
    // An unheard error event would end the process. The pool drops an idle connection, and a busy one's query rejects.
    pool.on('error', () => undefined);
    pool.on('connect', (client) => client.on('error', () => undefined));
  }

  init(): Promise<void> {
    return Promise.resolve();
  }

  async acquireConnection(): Promise<Connection> {
    try {
      return new Connection(await this.pool.connect(), this.patienceMs);
    } catch (cause) {
      throw down(cause);
    }
  }

  async beginTransaction(connection: Connection, settings: TransactionSettings): Promise<void> {
    const { isolationLevel = 'read committed', accessMode = '' } = settings;
    const statements = [`begin isolation level ${isolationLevel} ${accessMode}`];
    if (this.patienceMs) statements.push(`set local idle_in_transaction_session_timeout = '${ABANDONED_AFTER}'`);
    await connection.send(CompiledQuery.raw(statements.join('; ')));
  }

  async commitTransaction(connection: Connection): Promise<void> {
    // After a failed statement whose error was caught, PostgreSQL answers a commit by quietly rolling back.
    const { command } = await connection.send(CompiledQuery.raw('commit'));
    if (command !== 'COMMIT') throw new Error('The transaction was undone, because one of its statements failed.');
    transactionEnded(connection, 'committed');
  }

  async rollbackTransaction(connection: Connection): Promise<void> {
    transactionEnded(connection, 'undone');
    // Closing the connection undoes the transaction as well, and the caller should get the first error.
    await connection.send(CompiledQuery.raw('rollback')).catch((cause: unknown) => {
      connection.failure ??= down(cause);
    });
  }

  releaseConnection({ client, failure }: Connection): Promise<void> {
    client.release(failure);
    return Promise.resolve();
  }

  destroy(): Promise<void> {
    return this.pool.end();
  }
}
