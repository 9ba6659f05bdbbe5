import { digitsOf } from '../../expression/evaluate/checksums.ts';
import { parseNumber, print } from '../../expression/evaluate/index.ts';
import type { Json } from '../../expression/json.ts';
import type { TextField } from '../program/blocks.ts';
import { applyMask, fitsMask } from './mask.ts';

/** What was entered, read as its field's type. */
export interface Reading {
  /** `null` if it is empty or malformed. */
  value: Json;
  isMalformed?: true;
}

export const EMPTY: Reading = { value: null };
export const MALFORMED: Reading = { value: null, isMalformed: true };

const MAX_EMAIL_LENGTH = 254;
const EMAIL =
  /^[^\s@<>(),;:\\"[\]]+@([\p{L}\p{M}\d]([\p{L}\p{M}\d-]*[\p{L}\p{M}\d])?\.)+(\p{L}[\p{L}\p{M}]+|xn--[a-z\d-]+)$/iu;

export function typedText(raw: Json): string {
  return typeof raw === 'object' ? '' : print(raw);
}

/** The text in the box: as typed, or laid into the field's mask. */
export function shownText(field: TextField, raw: Json): string {
  const text = field.digitsOnly ? digitsOf(typedText(raw)) : typedText(raw);
  if (!field.mask) return text;
  const masked = applyMask(field.mask, text);
  // People dial a 1 or a 0 before a number, and a mask has no room for it.
  const undialled =
    field.type === 'phone' && !fitsMask(field.mask, masked) && applyMask(field.mask, text.replace(/^\s*[01]/, ''));
  return undialled && fitsMask(field.mask, undialled) ? undialled : masked;
}

function readPhone(text: string): Reading {
  // Contact lists copy a number with invisible direction marks around it.
  const digits = text.replace(/[\s()./\p{Pd}\p{Cf}]/gu, '');
  return /^\+?\d{7,15}$/.test(digits) ? { value: digits } : MALFORMED;
}

export function readText(field: TextField, raw: Json): Reading {
  const text = shownText(field, raw).trim();
  if (text === '') return EMPTY;
  if (field.type === 'phone') return readPhone(text);
  return field.type !== 'email' || (text.length <= MAX_EMAIL_LENGTH && EMAIL.test(text)) ? { value: text } : MALFORMED;
}

/** An entry is text as typed, or a number that a template or a `set` supplied. */
export function readNumber(raw: Json, locale: string): Reading {
  if (typeof raw === 'number') return { value: raw };
  const text = typedText(raw).trim();
  if (text === '') return EMPTY;
  const value = parseNumber(text, locale);
  return value === null ? MALFORMED : { value };
}

/** A number as a visitor would type it. */
export function numberText(value: number, locale: string): string {
  if (Number.isInteger(value)) return print(value);
  return value.toLocaleString(locale, { useGrouping: false, maximumFractionDigits: 9, numberingSystem: 'latn' });
}
