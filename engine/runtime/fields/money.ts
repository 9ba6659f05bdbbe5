import { parseNumber } from '../../expression/evaluate/index.ts';
import { formatMoney, perLocale } from '../../expression/evaluate/locale.ts';
import { round } from '../../expression/evaluate/numbers.ts';
import type { Json } from '../../expression/json.ts';
import { localeOf } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import { EMPTY, MALFORMED, numberText, type Reading, typedText } from './typed.ts';

/** How one locale writes one currency. */
export interface Currency {
  symbol: string;
  isSymbolFirst: boolean;
  /** As in "US dollars". */
  name: string;
  decimals: number;
  /** Whatever a visitor may write beside an amount, in lower case, the longest first. */
  marks: string[];
}

const currencyIn = perLocale((locales, code: string): Currency => {
  const currency = /^[a-z]{3}$/i.test(code) ? code : 'XXX';
  const partsOf = (currencyDisplay: Intl.NumberFormatOptions['currencyDisplay'], where = locales) =>
    new Intl.NumberFormat(where, { style: 'currency', currency, currencyDisplay }).formatToParts(100);
  const markIn = (parts: Intl.NumberFormatPart[]): string => parts.find(({ type }) => type === 'currency')?.value ?? '';
  const parts = partsOf('symbol');
  const types = parts.map(({ type }) => type);
  const marks = [parts, partsOf('narrowSymbol'), partsOf('code'), partsOf('symbol', ['en-001'])].map(markIn);
  return {
    symbol: markIn(parts),
    isSymbolFirst: types.indexOf('currency') < types.indexOf('integer'),
    name: markIn(partsOf('name')),
    decimals: Array.from(parts.find(({ type }) => type === 'fraction')?.value ?? '').length,
    marks: marks.map(plain).sort((a, b) => b.length - a.length),
  };
});

export const currencyOf = (world: World): Currency => currencyIn(localeOf(world), world.program.currency);

function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase();
}

function withoutMark(text: string, { marks }: Currency): string {
  const [, sign = '', rest = ''] = /^([+\u2212-]?)\s*(.*)$/su.exec(plain(text)) ?? [];
  for (const mark of marks) {
    if (rest.startsWith(mark)) return sign + rest.slice(mark.length);
    if (rest.endsWith(mark)) return sign + rest.slice(0, -mark.length);
  }
  return sign + rest;
}

/** Noughts count: whoever types 1.000 dollars may well mean a thousand. */
function hasExtraDecimals(amount: string, locale: string, decimals: number): boolean {
  const marked = parseNumber(amount.replace(/\p{Nd}(?=\P{Nd}*$)/u, '1'), locale);
  return marked !== null && Number(marked.toFixed(decimals)) !== marked;
}

/** Whether a visitor typed a number, but one with more decimals than the currency has. */
export function isTooPrecise(world: World, raw: Json): boolean {
  const currency = currencyOf(world);
  return hasExtraDecimals(withoutMark(typedText(raw), currency), localeOf(world), currency.decimals);
}

/** An entry is text as typed, or a number that a template or a `set` supplied, which is rounded. */
export function readMoney(world: World, raw: Json): Reading {
  const currency = currencyOf(world);
  const { decimals } = currency;
  const text = typedText(raw).trim();
  if (text === '') return EMPTY;
  if (typeof raw !== 'number' && isTooPrecise(world, raw)) return MALFORMED;
  const value =
    typeof raw === 'number' ? round(raw, decimals) : parseNumber(withoutMark(text, currency), localeOf(world));
  // Past this size a number no longer holds every cent.
  return value === null || Math.abs(value) * 10 ** decimals >= 1e15 ? MALFORMED : { value };
}

/** An amount as a visitor would type it. */
export function amountText(world: World, amount: number): string {
  const { decimals } = currencyOf(world);
  const rounded = round(amount, decimals);
  if (Number.isInteger(rounded)) return numberText(rounded, localeOf(world));
  const options = { useGrouping: false, minimumFractionDigits: decimals, numberingSystem: 'latn' };
  return rounded.toLocaleString(localeOf(world), options);
}

/** An amount as a visitor reads it. */
export function moneyText(world: World, amount: number): string {
  return formatMoney(amount, localeOf(world), world.program.currency) ?? amountText(world, amount);
}
