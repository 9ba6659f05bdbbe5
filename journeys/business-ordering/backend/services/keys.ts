import { createHmac, createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { calculateJwkThumbprint, compactDecrypt, CompactEncrypt, decodeProtectedHeader } from 'jose';
import { isPostgres, RequestError, type BackendTools } from 'journey-engine/server';
import type { Kysely } from 'kysely';
import { present } from '../contract/values.ts';
import type { PublicKeyReply } from '../contract/verification.generated.ts';
import type { ServiceTables } from './tables.ts';

export interface Keys {
  publicKey: PublicKeyReply['key'];
  /** A copy of `body` with `fields` decrypted. A blank one becomes '', and one that is not a JWE is a 400. */
  decrypt: <Body extends object>(body: Body, fields: readonly (keyof Body & string)[]) => Promise<Body>;
  /** Gives a JWE, as a browser would. */
  encrypt: (text: string) => Promise<string>;
  /** A hash that cannot be tested against guesses without the private key. */
  digest: (text: string) => string;
}

const KEY_FILE = 'checkout-key.pem';
const ALGORITHMS = {
  keyManagementAlgorithms: ['ECDH-ES'],
  contentEncryptionAlgorithms: ['A256GCM'],
  maxDecompressedLength: 0,
};

export async function openKeys(tools: BackendTools): Promise<Keys> {
  const privateKey = await readPrivateKey(tools);
  const { kty = '', crv = '', x = '', y = '' } = createPublicKey(privateKey).export({ format: 'jwk' });
  const kid = await calculateJwkThumbprint({ kty, crv, x, y });
  const secret = privateKey.export({ format: 'der', type: 'pkcs8' });

  async function decryptField(field: string, jwe: string): Promise<string> {
    try {
      if ((decodeProtectedHeader(jwe).kid ?? kid) === kid) {
        return new TextDecoder().decode((await compactDecrypt(jwe, privateKey, ALGORITHMS)).plaintext);
      }
    } catch {
      throw new RequestError(400, 'NOT_ENCRYPTED', `"${field}" must be a compact JWE, encrypted to the public key.`);
    }
    throw new RequestError(400, 'KEY_CHANGED', `"${field}" was encrypted to another key. Get the public key again.`);
  }

  return {
    publicKey: { kty, crv, x, y, kid, alg: 'ECDH-ES', use: 'enc' },
    async decrypt(body, fields) {
      const clear: Record<string, string> = {};
      for (const field of fields) {
        const value = body[field];
        const jwe = typeof value === 'string' ? present(value) : undefined;
        clear[field] = jwe === undefined ? '' : await decryptField(field, jwe);
      }
      return { ...body, ...clear };
    },
    encrypt: (text) =>
      new CompactEncrypt(new TextEncoder().encode(text))
        .setProtectedHeader({ alg: 'ECDH-ES', enc: 'A256GCM', kid })
        .encrypt(createPublicKey(privateKey)),
    digest: (text) => createHmac('sha256', secret).update(text).digest('hex'),
  };
}

async function readPrivateKey({ setting, dataDir, db }: BackendTools): Promise<KeyObject> {
  const given = setting('CHECKOUT_PRIVATE_KEY');
  if (given) return parseKey(given.replaceAll('\\n', '\n'), 'CHECKOUT_PRIVATE_KEY');
  if (isPostgres(db)) return parseKey(await sharedKey(db.withTables<ServiceTables>()), 'The key in generated_keys');
  const file = join(dataDir, KEY_FILE);
  // In a transaction, so that a second process on this folder waits and finds the whole file.
  await db.transaction().execute(() => {
    if (!existsSync(file)) writeFileSync(file, generateKey(), { mode: 0o600 });
    return Promise.resolve();
  });
  return parseKey(readFileSync(file, 'utf8'), file);
}

/** Copies on PostgreSQL share no folder, so their generated key cannot be kept apart from the database. */
async function sharedKey(db: Kysely<ServiceTables>): Promise<string> {
  const name = 'checkout';
  await db
    .insertInto('generated_keys')
    .values({ name, pem: generateKey() })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute();
  return (await db.selectFrom('generated_keys').select('pem').where('name', '=', name).executeTakeFirstOrThrow()).pem;
}

function generateKey(): string {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return privateKey.export({ format: 'pem', type: 'pkcs8' }).toString();
}

function parseKey(pem: string, source: string): KeyObject {
  const fault = `${source} is not a P-256 private key in PEM form. Make one with: openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256`;
  let key: KeyObject;
  try {
    key = createPrivateKey(pem);
  } catch (cause) {
    throw new Error(fault, { cause });
  }
  if (key.asymmetricKeyDetails?.namedCurve !== 'prime256v1') throw new Error(fault);
  return key;
}
