import { isForbiddenName } from '../../engine/expression/json.ts';
import { printable } from '../report/excerpt.ts';

export type Kind = 'screen' | 'dialog' | 'call' | 'scenario';

const MAX_LENGTH = 100;

/** Windows cannot check out a file with one of these names. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

const RULES: Record<Kind, { pattern: RegExp; advice: string }> = {
  screen: {
    pattern: /^[A-Za-z_][\w-]*$/,
    advice: 'Use letters, digits, "-" and "_", and start with a letter, as in "delivery-address".',
  },
  dialog: {
    pattern: /^[A-Za-z_][\w-]*$/,
    advice: 'Use letters, digits, "-" and "_", and start with a letter, as in "save-for-later".',
  },
  call: {
    pattern: /^[A-Za-z_]\w*$/,
    advice: 'Use letters, digits and "_", and start with a letter, as in "loadPrices".',
  },
  scenario: {
    pattern: /^[\p{L}\d_][\p{L}\p{M}\d_-]*$/u,
    advice: 'Use letters, digits, "-" and "_", as in "small-group".',
  },
};

export function checkName(kind: Kind, name: string): void {
  const { pattern, advice } = RULES[kind];
  const refuse = (why: string): Error => new Error(`"${printable(name)}" cannot be the name of a ${kind}. ${why}`);
  if (name.endsWith('.json')) throw refuse('Give the name alone, without a folder or ".json".');
  if (!pattern.test(name)) throw refuse(advice);
  if (name.length > MAX_LENGTH) throw refuse(`Use ${MAX_LENGTH} characters or fewer.`);
  if (isForbiddenName(name) || DEVICE.test(name)) throw refuse('It is reserved, so choose another.');
}
