import type { DatabaseConnection, Kysely } from 'kysely';

export interface Database {
  db: Kysely<unknown>;
  /** Where it is, for error messages. It holds no password. */
  location: string;
  /** From now on a visitor is waiting, so a query that gets no answer fails. Migrations and commands take their time. */
  limitWaiting: () => void;
  close: () => Promise<void>;
}

const listeners = new WeakMap<DatabaseConnection, Set<() => void>>();

/** Calls `listener` once other connections can see what `db` has written. */
export async function afterCommit(
  db: Pick<Kysely<unknown>, 'isTransaction' | 'getExecutor'>,
  listener: () => void,
): Promise<void> {
  if (!db.isTransaction) {
    listener();
    return;
  }
  await db.getExecutor().provideConnection((connection) => {
    listeners.set(connection, (listeners.get(connection) ?? new Set<() => void>()).add(listener));
    return Promise.resolve();
  });
}

/** For a driver to call. */
export function transactionEnded(connection: DatabaseConnection, outcome: 'committed' | 'undone'): void {
  const waiting = listeners.get(connection) ?? [];
  listeners.delete(connection);
  if (outcome === 'committed') for (const listener of waiting) listener();
}
