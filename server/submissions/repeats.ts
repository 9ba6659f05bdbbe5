import { createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { isObject } from '../../engine/expression/json.ts';
import { RequestError } from '../request-error.ts';
import type { Records } from './tables.ts';

/** What tells a repeat of a submission. */
export interface Fingerprint {
  key_hash: string;
  request_hash: string;
}

function readKey(request: FastifyRequest): string | undefined {
  const key = request.headers['idempotency-key'];
  if (key === undefined || (typeof key === 'string' && key !== '' && key.length <= 255)) return key;
  throw new RequestError(400, 'INVALID_IDEMPOTENCY_KEY', 'The Idempotency-Key header must have 1 to 255 characters.');
}

function withSortedKeys(_key: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/**
 * `undefined` without an Idempotency-Key. It covers the answers as they were sent, which no later version of the journey
 * can alter, and never the sensitive ones. The key is the secret of both hashes, and is not stored.
 */
export function fingerprintOf(journey: string, request: FastifyRequest): Fingerprint | undefined {
  const key = readKey(request);
  if (key === undefined) return undefined;
  const hash = (text: string): string => createHmac('sha256', key).update(text).digest('base64url');
  const answers = isObject(request.body) ? request.body.answers : undefined;
  return { key_hash: hash(journey), request_hash: hash(JSON.stringify([answers], withSortedKeys)) };
}

/** The reference that this key was given before, if any. */
export async function earlierReference(db: Records, fingerprint?: Fingerprint): Promise<string | undefined> {
  if (!fingerprint) return undefined;
  const earlier = await db
    .selectFrom('server_submissions')
    .select(['reference', 'request_hash'])
    .where('key_hash', '=', fingerprint.key_hash)
    .executeTakeFirst();
  if (!earlier || earlier.request_hash === fingerprint.request_hash) return earlier?.reference;
  throw new RequestError(
    422,
    'IDEMPOTENCY_KEY_REUSED',
    'This Idempotency-Key was already used for other answers. Send a new key with each new submission.',
  );
}
