import type { FastifyPluginAsync, FastifyRequest } from 'fastify';
import type { Kysely, Transaction } from 'kysely';

/** One step in a database's shape. Once released, it is never edited, removed or moved. */
export type Migration = (db: Kysely<unknown>) => Promise<void>;

export interface BackendTools {
  /** Give it your table types with `db.withTables<Tables>()`. */
  db: Kysely<unknown>;

  /** Runs the migrations that this database has not had yet, all or none. The first in the list is number 1. */
  migrate: (migrations: readonly Migration[]) => Promise<void>;

  /**
   * Runs `work` in a transaction and stores its JSON result there under the request's `Idempotency-Key`, so that a
   * repeat gets that result without running again. If `work` throws, nothing is kept. Keys are private to `caller`,
   * any text that identifies who is asking. Inside `work`, use its transaction and never `db`, which waits for it.
   */
  writeOnce: <Result>(
    request: FastifyRequest,
    caller: string,
    work: (transaction: Transaction<unknown>) => Promise<Result>,
  ) => Promise<Result>;
}

/** The default export of a journey's `backend/index.ts`: a Fastify plugin, mounted at `/api`. */
export type Backend = FastifyPluginAsync<BackendTools>;
