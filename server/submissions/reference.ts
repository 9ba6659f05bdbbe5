import { randomInt } from 'node:crypto';

/** No vowel, so that it spells no word, and nothing that looks like another character. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';
const LENGTH = 8;

/** A reference as it is stored, such as `K7QD-2XMF`, however it was typed. */
export function normalReference(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/^(.{4})(?=.)/, '$1-');
}

export function createReference(): string {
  return normalReference(Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join(''));
}
