import type { Environment } from '../ast.ts';
import { isList, isObject, type Json } from '../json.ts';
import { isCallback, isNumber, isText, isValue, type Argument } from './arguments.ts';
import { addDays, addMonths, daysBetween, isDate, monthsBetween, readDate, type CalendarDate } from './dates.ts';
import { groupBy, sortBy, unique } from './lists.ts';
import { DATE_STYLES, formatDate, formatMoney, formatNumber } from './locale.ts';
import { round, roundToStep, tidyNumber, whole } from './numbers.ts';
import { parseNumber } from './parse-number.ts';
import { print, sound } from './values.ts';

type Builtin = (args: Argument[], env: Environment) => Json | undefined;

function extreme(pick: (a: number, b: number) => number): Builtin {
  return (args) => {
    const numbers = args.flatMap((arg): readonly Argument[] => (isList(arg) ? arg : [arg]));
    return numbers.length > 0 && numbers.every(isNumber) ? numbers.reduce((a, b) => pick(a, b)) : null;
  };
}

function between(count: (earlier: CalendarDate, later: CalendarDate) => number): Builtin {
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

export const FUNCTIONS = new Map(
  Object.entries<Builtin>({
    plural: ([count, one, many]) =>
      isNumber(count) && isText(one) && isText(many) ? (tidyNumber(count) === 1 ? one : many) : null,
    text: ([value]) => (isValue(value) && !isObject(value) ? print(value) : null),
    parseJson: ([text]) => (isText(text) ? parseJson(text) : null),

    sum: ([list]) => sum(list),
    sortBy: ([list, key]) => (isList(list) && isCallback(key) ? sortBy(list, key) : null),
    groupBy: ([list, key]) => (isList(list) && isCallback(key) ? groupBy(list, key) : null),
    unique: ([list]) => (isList(list) ? unique(list) : null),

    min: extreme(Math.min),
    max: extreme(Math.max),
    abs: ([x]) => (isNumber(x) ? Math.abs(x) : null),
    round: ([x, places = 0]) => (isNumber(x) && isNumber(places) ? round(x, places) : null),
    roundUp: ([x, step = 1]) => (isNumber(x) && isNumber(step) ? roundToStep(x, step, 1) : null),
    roundDown: ([x, step = 1]) => (isNumber(x) && isNumber(step) ? roundToStep(x, step, -1) : null),
    // Its text comes from servers and settings, so it must mean the same to visitors in every locale.
    number: ([value]) => (isText(value) ? parseNumber(value, 'en-US') : isNumber(value) ? value : null),

    daysBetween: between(daysBetween),
    monthsBetween: between(monthsBetween),
    yearsBetween: between((earlier, later) => Math.floor(monthsBetween(earlier, later) / 12)),
    addDays: adding(addDays),
    addMonths: adding(addMonths),
    addYears: adding((date, years) => addMonths(date, years * 12)),
    year: ([date]) => readDate(date)?.year,
    month: ([date]) => readDate(date)?.month,
    day: ([date]) => readDate(date)?.day,

    money: ([x], env) => (isNumber(x) ? formatMoney(x, env.locale, env.currency) : null),
    formatNumber: ([x, places], env) => {
      if (!isNumber(x)) return null;
      if (places === undefined) return formatNumber(x, env.locale);
      return isNumber(places) ? formatNumber(x, env.locale, whole(places)) : null;
    },
    formatDate: ([date, name = 'long'], env) => {
      const style = DATE_STYLES.find((known) => known === name);
      return style && isText(date) && isDate(date) ? formatDate(date, env.locale, style) : null;
    },
  }),
);
