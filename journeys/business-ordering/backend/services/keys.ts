import { createHmac, createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { calculateJwkThumbprint, compactDecrypt, decodeProtectedHeader } from 'jose';
import { RequestError, type BackendTools } from 'journey-engine/server';
import { present } from '../contract/values.ts';
import type { PublicKeyReply } from '../contract/verification.generated.ts';

export interface Keys {
  publicKey: PublicKeyReply['key'];
  /** A copy of `body` with `fields` decrypted. A blank one becomes '', and one that is not a JWE is a 400. */
  decrypt: <Body extends object>(body: Body, fields: readonly (keyof Body & string)[]) => Promise<Body>;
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
  const privateKey = readPrivateKey(tools);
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
    digest: (text) => createHmac('sha256', secret).update(text).digest('hex'),
  };
}

function readPrivateKey({ setting, dataDir }: BackendTools): KeyObject {
  const given = setting('CHECKOUT_PRIVATE_KEY');
  if (given) return parseKey(given.replaceAll('\\n', '\n'), 'CHECKOUT_PRIVATE_KEY');
  const file = join(dataDir, KEY_FILE);
  if (!existsSync(file)) {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    writeFileSync(file, privateKey.export({ format: 'pem', type: 'pkcs8' }), { mode: 0o600 });
  }
  return parseKey(readFileSync(file, 'utf8'), file);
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
