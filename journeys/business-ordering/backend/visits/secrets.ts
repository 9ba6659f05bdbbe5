import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** An unguessable text that is safe in a URL, a header or a cookie. */
export function newSecret(): string {
  return randomBytes(24).toString('hex');
}

/** What the database keeps in a secret's place. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Takes the same time wherever the two differ. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(expected)));
}

export function isSecret(text: string): boolean {
  return /^[0-9a-f]{48}$/.test(text);
}
