import { createHash, randomInt } from 'node:crypto';
import { createChallenge, verifySolution, type Payload } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import type { Kysely } from 'kysely';
import { isObject } from '../../engine/expression/json.ts';
import type { BotCheck } from '../backend.ts';
import type { ServerTables } from '../database/migrations.ts';
import { sharedSecret } from './secrets.ts';

const TABLE = 'server_bot_solutions';
const LIFETIME_MS = 20 * 60_000;
const MAX_USES = 20;
const MAX_PAYLOAD_LENGTH = 2000;
const MIN_SECRET_LENGTH = 32;

/** A browser derives between `min` and `max` keys, each with `cost` rounds. */
const WORK = { cost: 1000, min: 100, max: 300 };

export function checkBotSecret(secret: string): void {
  if (secret.length < MIN_SECRET_LENGTH) {
    throw new Error(
      `The BOT_CHECK_SECRET setting needs at least ${MIN_SECRET_LENGTH} characters. Leave it out to have one generated.`,
    );
  }
}

export async function createBotCheck(db: Kysely<ServerTables>, now: () => Date, secret?: string): Promise<BotCheck> {
  if (secret !== undefined) checkBotSecret(secret);
  const signing = { deriveKey, hmacSignatureSecret: secret ?? (await sharedSecret(db, 'bot check')) };

  async function spendUse(nonce: string, expiry: Date, caller: string): Promise<boolean> {
    const callerHash = createHash('sha256').update(caller).digest('hex');
    if (expiry <= now()) return false;
    const spent = await db
      .insertInto(TABLE)
      .values({ nonce, caller_hash: callerHash, uses: 1, expires_at: expiry.toISOString() })
      .onConflict((conflict) =>
        conflict
          .column('nonce')
          .doUpdateSet((row) => ({ uses: row(`${TABLE}.uses`, '+', 1) }))
          .where(`${TABLE}.caller_hash`, '=', callerHash)
          .where(`${TABLE}.uses`, '<', MAX_USES),
      )
      .returning('nonce')
      .executeTakeFirst();
    return spent !== undefined;
  }

  return {
    challenge: () =>
      createChallenge({
        ...signing,
        algorithm: 'PBKDF2/SHA-256',
        cost: WORK.cost,
        counter: randomInt(WORK.min, WORK.max),
        // The library judges expiry by the system's clock, whatever `now` says.
        expiresAt: new Date(Math.max(now().getTime(), Date.now()) + LIFETIME_MS),
      }),

    async verify(written, caller) {
      const payload = readPayload(written);
      if (payload === undefined) return false;
      const { challenge, solution } = payload;
      if (!(await verifySolution({ ...signing, challenge, solution })).verified) return false;
      const { nonce, expiresAt = 0 } = challenge.parameters;
      return spendUse(nonce, new Date(expiresAt * 1000), caller);
    },
  };
}

function readPayload(written: string): Payload | undefined {
  try {
    const payload: unknown = written.length > MAX_PAYLOAD_LENGTH ? undefined : JSON.parse(atob(written));
    return isPayload(payload) ? payload : undefined;
  } catch {
    return undefined;
  }
}

/** The signature vouches for the parameters, and the library checks the solution's fields. */
function isPayload(value: unknown): value is Payload {
  if (!isObject(value) || !isObject(value.challenge) || !isObject(value.solution)) return false;
  const { parameters, signature } = value.challenge;
  return typeof signature === 'string' && isObject(parameters) && typeof parameters.expiresAt === 'number';
}
