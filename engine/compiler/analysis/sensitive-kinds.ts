import { wordsOf } from './words.ts';

/** Each is matched at the end of a name or a label, so that a "password hint" is not a password. */
const KINDS = Object.entries({
  'a national identity number':
    'ssn|social (?:security|insurance)(?: number| no)?|national (?:insurance|id|identity)(?: number)?|passport (?:number|no)',
  'a card number':
    '(?:^|credit |debit |payment |your |billing )card (?:number|num|no)|cc (?:number|num)|(?:credit|debit) card',
  "a card's security code": '(?:cvv|cvc|csc)(?: 2| code| number)?|security code|cc csc',
  'a password': 'password|passphrase|passcode|pin(?: number)?',
  'a bank account': 'bank account(?: number| no)?|iban|routing number',
}).map(([kind, words]) => ({ kind, pattern: new RegExp(`\\b(?:${words})(?: again| confirm(?:ation)?)?$`) }));

/** What any of these lists of words seems to ask for. */
export function kindAskedFor(clues: string[]): string | undefined {
  return KINDS.find(({ pattern }) => clues.some((clue) => pattern.test(clue)))?.kind;
}

export const sensitiveKindOf = (name: string): string | undefined => kindAskedFor([wordsOf(name.replaceAll('.', ' '))]);
