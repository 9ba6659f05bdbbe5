import { createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Kysely, Transaction } from 'kysely';
import type { BackendTools } from '../backend.ts';
import { RequestError } from '../request-error.ts';
import type { ServerTables } from './migrations.ts';

export const KEY_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;
const MAX_KEY_LENGTH = 255;

export function createWriteOnce(db: Kysely<unknown>, now: () => Date): BackendTools['writeOnce'] {
  return async (request, caller, work) => {
    const key = readKey(request);
    return db.transaction().execute((transaction) => {
      if (key === undefined) return work(transaction);
      // The key is the secret of both hashes and is not stored, so a body cannot be guessed from the database.
      const hash = (value: unknown): string => createHmac('sha256', key).update(JSON.stringify(value)).digest('hex');
      const hashes = { key_hash: hash(caller), request_hash: hash([request.method, request.url, request.body]) };
      return runOrReplay(transaction, hashes, now(), work);
    });
  };
}

function readKey(request: FastifyRequest): string | undefined {
  const key = request.headers['idempotency-key'];
  if (key === undefined) return undefined;
  if (typeof key === 'string' && key !== '' && key.length <= MAX_KEY_LENGTH) return key;
  throw new RequestError(
    400,
    'INVALID_IDEMPOTENCY_KEY',
    `The Idempotency-Key header must have 1 to ${MAX_KEY_LENGTH} characters.`,
  );
}

async function runOrReplay<Result>(
  transaction: Transaction<unknown>,
  hashes: { key_hash: string; request_hash: string },
  now: Date,
  work: (transaction: Transaction<unknown>) => Promise<Result>,
): Promise<Result> {
  const keys = transaction.withTables<ServerTables>();
  const table = 'server_idempotency_keys';
  const expiry = new Date(now.getTime() - KEY_LIFETIME_MS).toISOString();

  // Claiming the key first makes a simultaneous repeat wait here, on any database, until this transaction ends.
  const claim = { ...hashes, result: null, created_at: now.toISOString() };
  const claimed = await keys
    .insertInto(table)
    .values(claim)
    .onConflict((conflict) => conflict.column('key_hash').doUpdateSet(claim).where(`${table}.created_at`, '<', expiry))
    .returning('key_hash')
    .executeTakeFirst();

  if (claimed) {
    const result = await work(transaction);
    await keys
      .updateTable(table)
      .set({ result: JSON.stringify({ result }) })
      .where('key_hash', '=', hashes.key_hash)
      .execute();
    return result;
  }

  const first = await keys
    .selectFrom(table)
    .selectAll()
    .where('key_hash', '=', hashes.key_hash)
    .executeTakeFirstOrThrow();
  if (first.request_hash !== hashes.request_hash) {
    throw new RequestError(
      422,
      'IDEMPOTENCY_KEY_REUSED',
      'This Idempotency-Key was already used for a different request. Send a new key with each new request.',
    );
  }
  // The same request reached the same route, so what was stored has this route's type.
  return (JSON.parse(first.result ?? '{}') as { result: Result }).result;
}
