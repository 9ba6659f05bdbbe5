import type { Environment } from '../ast.ts';
import { isList, isObject, type Json } from '../json.ts';
import { isCallback, isNumber, isText, isValue, type Argument } from './arguments.ts';
import { digitsOf, isRoutingNumber, passesLuhn } from './checksums.ts';
import { addDays, addMonths, daysBetween, isDate, monthsBetween, readDate, type CalendarDate } from './dates.ts';
import { groupBy, range, sortBy, unique } from './lists.ts';
import { DATE_STYLES, formatDate, formatMoney, formatNumber, pluralWord } from './locale.ts';
import { round, roundToStep, whole } from './numbers.ts';
import { parseNumber } from './parse-number.ts';
import { formatMask, hasWord } from './text.ts';
import { atOffset } from './times.ts';
import { pathOf, withQuery } from './urls.ts';
import { compare, print, sound } from './values.ts';

type Builtin = (args: Argument[], env: Environment) => Json | undefined;

function extreme(pick: (a: number, b: number) => number): Builtin {
  return (args) => {
    const numbers = args.flatMap((arg): readonly Argument[] => (isList(arg) ? arg : [arg]));
    return numbers.length > 0 && numbers.every(isNumber) ? numbers.reduce((a, b) => pick(a, b)) : null;
  };
}

function span(count: (earlier: CalendarDate, later: CalendarDate) => number): Builtin {
  return (args) => {
    const [earlier, later] = args.map(readDate);
    return earlier && later ? count(earlier, later) : null;
  };
}

function adding(add: (date: CalendarDate, count: number) => Json): Builtin {
  return ([text, count]) => {
    const date = readDate(text);
    return date && isNumber(count) ? add(date, whole(count)) : null;
  };
}

function withTexts(run: (first: string, second: string) => Json): Builtin {
  return ([first, second]) => (isText(first) && isText(second) ? run(first, second) : null);
}

function between(x: Json, from: Json, to: Json): Json {
  const gaps = [compare(x, from ?? x), compare(to ?? x, x)];
  return gaps.some(Number.isNaN) ? null : gaps.every((gap) => gap >= 0);
}

function sum(list: Argument): Json {
  if (list === null) return 0;
  if (!isList(list)) return null;
  const given = list.filter((item) => item !== null);
  return given.every(isNumber) ? given.reduce((total, item) => total + item, 0) : null;
}

function parseJson(text: string): Json {
  try {
    return JSON.parse(text, (_key, value: Json) => sound(value)) as Json;
  } catch {
    return null;
  }
}

/** The functions that are called even when an argument is `null`. Any other then gives `null`. */
export const TAKE_NULL: ReadonlySet<string> = new Set(['sum', 'between', 'isYes']);

export const FUNCTIONS = new Map(
  Object.entries<Builtin>({
    plural: ([count, ...words], env) =>
      isNumber(count) && words.every(isText) ? pluralWord(count, words, env.language ?? 'en') : null,
    text: ([value]) => (isValue(value) && !isObject(value) ? print(value) : null),
    parseJson: ([text]) => (isText(text) ? parseJson(text) : null),
    hasWord: withTexts(hasWord),
    digitsOf: ([text]) => (isText(text) ? digitsOf(text) : null),
    passesLuhn: ([text]) => (isText(text) ? passesLuhn(text) : null),
    isRoutingNumber: ([text]) => (isText(text) ? isRoutingNumber(text) : null),
    isYes: ([value]) => value === true || (isText(value) && /^(true|y|yes)$/i.test(value)),

    withQuery: ([url, parameters]) => (isText(url) && isObject(parameters) ? withQuery(url, parameters) : null),
    pathOf: ([url]) => (isText(url) ? pathOf(url) : null),

    sum: ([list]) => sum(list),
    sortBy: ([list, key]) => (isList(list) && isCallback(key) ? sortBy(list, key) : null),
    groupBy: ([list, key]) => (isList(list) && isCallback(key) ? groupBy(list, key) : null),
    unique: ([list]) => (isList(list) ? unique(list) : null),
    range: ([from, to]) => (isNumber(from) && isNumber(to) ? range(whole(from), whole(to)) : null),

    min: extreme(Math.min),
    max: extreme(Math.max),
    between: ([x, from, to]) => (isValue(x) && isValue(from) && isValue(to) ? between(x, from, to) : null),
    abs: ([x]) => (isNumber(x) ? Math.abs(x) : null),
    round: ([x, places = 0]) => (isNumber(x) && isNumber(places) ? round(x, places) : null),
    roundUp: ([x, step = 1]) => (isNumber(x) && isNumber(step) ? roundToStep(x, step, 1) : null),
    roundDown: ([x, step = 1]) => (isNumber(x) && isNumber(step) ? roundToStep(x, step, -1) : null),
    // Its text comes from servers and settings, so it must mean the same to visitors in every locale.
    number: ([value]) => (isText(value) ? parseNumber(value, 'en-US') : isNumber(value) ? value : null),

    daysBetween: span(daysBetween),
    monthsBetween: span(monthsBetween),
    yearsBetween: span((earlier, later) => Math.floor(monthsBetween(earlier, later) / 12)),
    addDays: adding(addDays),
    addMonths: adding(addMonths),
    addYears: adding((date, years) => addMonths(date, years * 12)),
    year: ([date]) => readDate(date)?.year,
    month: ([date]) => readDate(date)?.month,
    day: ([date]) => readDate(date)?.day,
    atOffset: withTexts(atOffset),

    money: ([x], env) => (isNumber(x) ? formatMoney(x, env.locale, env.currency) : null),
    formatNumber: ([x, places], env) => {
      if (!isNumber(x)) return null;
      if (places === undefined) return formatNumber(x, env.locale);
      return isNumber(places) ? formatNumber(x, env.locale, whole(places)) : null;
    },
    formatMask: withTexts(formatMask),
    formatDate: ([date, name = 'long'], env) => {
      const style = DATE_STYLES.find((known) => known === name);
      return style && isText(date) && isDate(date) ? formatDate(date, env.locale, style) : null;
    },
  }),
);
