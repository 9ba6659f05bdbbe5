import type { Challenge } from 'altcha-lib';
import type { HttpOutcome, Json } from '../../engine/runtime/index.ts';

/** For a challenge that names no expiry, or that the visitor's clock puts in the past though it has just been issued. */
const ASSUMED_LIFE_MS = 10 * 60_000;

/** Solves an ALTCHA challenge. Each try is the browser's own asynchronous hashing, so the page stays responsive. */
export async function proveWork(challenge: Json, controller: AbortController): Promise<HttpOutcome> {
  if (!isChallenge(challenge)) {
    console.error('A bot check’s call must give an ALTCHA challenge that uses PBKDF2.');
    return { failure: 'unreadable' };
  }
  const [{ solveChallenge }, { deriveKey }] = await Promise.all([
    import('altcha-lib'),
    import('altcha-lib/algorithms/web/pbkdf2'),
  ]);
  const solution = await solveChallenge({ challenge, deriveKey, controller });
  if (solution === null) return { failure: 'timeout' };
  const leftMs = (challenge.parameters.expiresAt ?? 0) * 1000 - Date.now();
  const proof = btoa(JSON.stringify({ challenge, solution }));
  return { status: 200, body: { proof, expiresInMs: leftMs > 0 ? leftMs : ASSUMED_LIFE_MS } };
}

function isChallenge(value: unknown): value is Challenge {
  const read = (from: unknown, key: string): unknown => (from instanceof Object ? Reflect.get(from, key) : undefined);
  const parameters = read(value, 'parameters');
  const algorithm = read(parameters, 'algorithm');
  const hasTexts = ['nonce', 'salt', 'keyPrefix'].every((key) => typeof read(parameters, key) === 'string');
  return hasTexts && typeof algorithm === 'string' && algorithm.startsWith('PBKDF2/');
}
