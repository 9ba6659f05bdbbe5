import type { Listing } from '../addresses/store.ts';
import { quoteKey } from '../addresses/keys.ts';

/** What is wrong with a row, and what to write instead. */
export class BadRow extends Error {}

export function refuse(column: string, value: string, advice: string): never {
  const found = value === '' ? `The ${column} is empty.` : `The ${column} ${JSON.stringify(value)} cannot be used.`;
  throw new BadRow(`${found} ${advice}`);
}

/** Puts back the leading zeros that a spreadsheet drops, and leaves off a ZIP+4's last four digits. */
export function readZip(cell: string): string {
  const [, zip] = /^(\d{3,5})(?:[.,]0{1,2}|[ -]\d{4})?$/.exec(cell) ?? /^(\d{3,5})\d{4}$/.exec(cell) ?? [];
  return zip?.padStart(5, '0') ?? refuse('zip', cell, 'Write five digits.');
}

export function readYesNo(column: string, cell: string): boolean {
  if (/^(y|yes|t|true|1([.,]0+)?|x|[✓✔])$/i.test(cell)) return true;
  if (/^(n|no|f|false|0([.,]0+)?|[-–—]|)$/i.test(cell)) return false;
  return refuse(`${column} value`, cell, 'Write yes or no.');
}

export function readDegrees(column: string, cell: string, limit: number): number {
  const text = cell.replace('−', '-').replace(',', '.');
  if (/^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) && Math.abs(Number(text)) <= limit) return Number(text);
  return refuse(column, cell, `Write degrees from -${limit} to ${limit}, such as 42.3571, or give no position.`);
}

export function readMbps(cell: string): number | undefined {
  if (cell === '') return undefined;
  const [, digits] = /^([1-9]\d{0,5}|[1-9]\d{0,2}[ ,.]\d{3})(?:[.,]0{1,2})?$/.exec(cell) ?? [];
  return digits ? Number(digits.replace(/\D/g, '')) : refuse('max-mbps', cell, 'Write a whole number, such as 1000.');
}

/** Each is a quote number, then perhaps a slash and its order number. */
export function readQuotes(cell: string): Listing['quotes'] {
  const quotes = (cell.match(/[^\s,;]+/g) ?? []).map((entry) => {
    const [, number, order = ''] = /^((?:[a-z\d]-?){6,30})(?:\/([a-z\d-]{6,30}))?$/i.exec(entry) ?? [];
    if (!number) return refuse('quote', entry, 'Write 6 to 30 letters and digits, such as Q48201735.');
    return [quoteKey(number), { quote_number: number.toUpperCase(), order_number: order.toUpperCase() }] as const;
  });
  return [...new Map(quotes).values()];
}

export function readPhones(cell: string): string[] {
  const phone = /(?:\+?1[ .-]?)?\(?([2-9]\d{2})\)?[ .-]?(\d{3})[ .-]?(\d{4})(?!\d)/g;
  if (/[^\s,;]/.test(cell.replace(phone, ''))) refuse('wireless number', cell, 'Write ten digits for each number.');
  return [...cell.matchAll(phone)].map((match) => match.slice(1).join(''));
}
