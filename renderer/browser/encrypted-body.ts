import { encodeBody, type HttpRequest, type Json, type JsonObject } from '../../engine/runtime/index.ts';

type Encryption = NonNullable<HttpRequest['encryption']>;

const isBranch = (value: Json): value is JsonObject => typeof value === 'object' && value !== null;

async function encrypt(value: Json, { key }: Encryption): Promise<string> {
  const { CompactEncrypt, importJWK } = await import('./jose.ts');
  const alg = typeof key.alg === 'string' ? key.alg : key.kty === 'RSA' ? 'RSA-OAEP-256' : 'ECDH-ES';
  const header = { alg, enc: 'A256GCM', ...(typeof key.kid === 'string' && { kid: key.kid }) };
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return new CompactEncrypt(new TextEncoder().encode(text))
    .setProtectedHeader(header)
    .encrypt(await importJWK({ ...key }, alg));
}

async function encryptAt(value: Json, [step, ...rest]: readonly string[], encryption: Encryption): Promise<Json> {
  if (step === undefined) return value === null ? null : encrypt(value, encryption);
  if (!isBranch(value)) return value;
  const members = await Promise.all(
    Object.entries(value).map(async ([name, inner]): Promise<[string, Json]> => [
      name,
      name === step ? await encryptAt(inner, rest, encryption) : inner,
    ]),
  );
  return Array.isArray(value) ? members.map(([, inner]) => inner) : Object.fromEntries(members);
}

/** By idempotency key. No two encryptions are alike, and a server may refuse a key that comes back with another body. */
const sentBodies = new Map<string, string>();

export async function encryptedBody({ data, headers }: HttpRequest, encryption: Encryption): Promise<string> {
  const idempotencyKey = headers['Idempotency-Key'];
  const sent = idempotencyKey === undefined ? undefined : sentBodies.get(idempotencyKey);
  if (sent !== undefined) return sent;
  let sealed = data;
  for (const path of encryption.paths) sealed = await encryptAt(sealed, path, encryption);
  const body = encodeBody(sealed, encryption.encoding);
  if (idempotencyKey !== undefined) sentBodies.set(idempotencyKey, body);
  return body;
}
