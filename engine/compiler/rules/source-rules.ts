import type { Rule } from './rule.ts';

const DESCRIPTIONS = {
  file: 'A file is missing or cannot be read.',
  'unread-file': 'A file looks like part of the journey, but is not read.',
  encoding: 'A file is not UTF-8.',
  limit: 'A file is too large or nested too deep.',
  syntax: 'A file is not JSON.',
  'duplicate-key': 'An object has one key twice, or an id is both in journey.json and a file.',
  'reserved-name': 'A name is __proto__, constructor or prototype.',
  'unknown-key': 'An object has a key that the format does not know.',
  'missing-key': 'An object lacks a key that it needs.',
  'conflicting-keys': 'An object has two keys that exclude each other.',
  'block-type': 'A block has no type, an unknown one, or one that cannot stand where it is.',
  'wrong-type': 'A key holds the wrong kind of JSON.',
  'invalid-value': 'A key holds a value that the format does not allow.',
};

/** The rules of `../source`, which reports while it reads the files. */
export const sourceRules: Rule[] = Object.entries(DESCRIPTIONS).map(([id, description]) => ({
  id,
  description,
  severity: 'error',
}));
