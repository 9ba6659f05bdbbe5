import type { FastifyRequest } from 'fastify';
import { RequestError } from 'journey-engine/server';
import type { Db } from '../database/tables.ts';
import { hashOf, newSecret } from './secrets.ts';
import { MINUTE, timeAfter } from './time.ts';

export const TOKEN_LIFETIME = 15 * MINUTE;

const visitors = new WeakMap<FastifyRequest, string>();

export async function issueAccessToken(db: Db, visitor: string, now: Date): Promise<string> {
  const token = newSecret();
  await db
    .insertInto('access_tokens')
    .values({ token_hash: hashOf(token), visitor, expires_at: timeAfter(now, TOKEN_LIFETIME) })
    .execute();
  return token;
}

export async function deleteExpiredTokens(db: Db, now: Date): Promise<void> {
  await db.deleteFrom('access_tokens').where('expires_at', '<=', now.toISOString()).execute();
}

/** Refuses a request without a live access token. After it, `visitorOf` knows the request. */
export async function identifyVisitor(db: Db, request: FastifyRequest, now: Date): Promise<void> {
  const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  const row = await db
    .selectFrom('access_tokens')
    .select('visitor')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirst();
  if (!row) {
    throw new RequestError(401, 'NO_TOKEN', 'The access token is missing, unknown or expired. Ask for a new one.');
  }
  visitors.set(request, row.visitor);
}

/** The visitor's id, which is the hash of their cookie. */
export function visitorOf(request: FastifyRequest): string {
  const visitor = visitors.get(request);
  if (visitor === undefined) throw new Error('This operation takes no access token, so it has no visitor.');
  return visitor;
}
