import { createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { isObject, member, type Json } from '../../engine/expression/json.ts';
import { RequestError } from '../request-error.ts';
import type { Keyring } from './keyring.ts';
import type { Records } from './tables.ts';

/** What tells a repeat of a submission. */
export interface Fingerprint {
  keyHash: string;
  /** The first is stored. The others are what it would have been under earlier encryption keys. */
  requestHashes: string[];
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
 * can alter. The key is the secret of both hashes, and is not stored.
 */
export function fingerprintOf(journey: string, request: FastifyRequest, keyring?: Keyring): Fingerprint | undefined {
  const key = readKey(request);
  if (key === undefined) return undefined;
  const hash = (text: string): string => createHmac('sha256', key).update(text).digest('base64url');
  const textOf = (part: string): string => JSON.stringify(member(request.body as Json, part) ?? {}, withSortedKeys);
  const [answers, sensitive] = [textOf('answers'), textOf('sensitive')];
  const digests = keyring && sensitive !== '{}' ? keyring.digests(sensitive) : [''];
  return { keyHash: hash(journey), requestHashes: digests.map((digest) => hash(answers + digest)) };
}

/** The reference that this key was given before, if any. */
export async function earlierReference(db: Records, fingerprint?: Fingerprint): Promise<string | undefined> {
  if (!fingerprint) return undefined;
  const earlier = await db
    .selectFrom('server_submissions')
    .select(['reference', 'request_hash'])
    .where('key_hash', '=', fingerprint.keyHash)
    .executeTakeFirst();
  if (!earlier || fingerprint.requestHashes.includes(earlier.request_hash ?? '')) return earlier?.reference;
  throw new RequestError(
    422,
    'IDEMPOTENCY_KEY_REUSED',
    'This Idempotency-Key was already used for other answers. Send a new key with each new submission.',
  );
}
