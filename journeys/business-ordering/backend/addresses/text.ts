import { CARDINALS } from './keys.ts';

interface AddressParts {
  street?: string;
  unit?: string | null;
  city?: string;
  state?: string;
  zip: string;
}

export function streetLine(address: { house_number: string; street_name: string }): string {
  return `${address.house_number} ${address.street_name}`;
}

export function oneLine({ street, unit, city, state, zip }: AddressParts): string {
  return [street, unit, city, state ? `${state} ${zip}` : zip].filter(Boolean).join(', ');
}

const STREET_LINE = new RegExp(String.raw`^(\d[^\s,]*(?:\s+\d/\d)?|${CARDINALS.join('|')})[\s,]+(\S.*)$`, 'i');

/** Takes "12", "12B", "41-07", "12 1/2" or "One" off the front of a street line. */
export function splitStreetLine(line: string): { number: string; street: string } | undefined {
  const [, number, street] = STREET_LINE.exec(line.trim()) ?? [];
  return number && street ? { number, street } : undefined;
}

export const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;
