import type { Arrow } from '../../expression/ast.ts';
import { isDate, print } from '../../expression/evaluate/index.ts';
import { isList, isObject, isSame, type Json, member } from '../../expression/json.ts';
import { moved } from '../samples/answers.ts';
import { applied, type Comparing, type Formula, get, isComparison, literal, valueIn } from './formula.ts';

/** A new value for an input: its key, then a path into it. */
export interface Edit {
  path: readonly string[];
  value: Json;
}

/** How things stand, and how to learn what might make a condition hold or fail. */
export interface Standing {
  valueOf: (formula: Formula) => Json;
  flips: (condition: Formula, wanted: boolean) => Edit[];
}

type Call = Extract<Formula, { op: 'method' | 'function' }>;

const MAX_LENGTH = 5000;
const UNITS = { days: 'Days', months: 'Months', years: 'Years' } as const;
const DATE_PARTS: Readonly<Record<string, [number, number]>> = { year: [0, 4], month: [5, 2], day: [8, 2] };

const listOf = (value: Json): readonly Json[] => (isList(value) ? value : []);

/** `null` removes a key. */
export function withValueAt(whole: Json, [key, ...rest]: readonly string[], value: Json): Json {
  if (key === undefined) return value;
  const inner = withValueAt(member(whole, key), rest, value);
  if (/^\d{1,3}$/.test(key) && !isObject(whole)) {
    const items = listOf(whole);
    return Array.from({ length: Math.max(items.length, Number(key) + 1) }, (_, index) =>
      index === Number(key) ? inner : (items[index] ?? inner),
    );
  }
  const entries = Object.entries({ ...(isObject(whole) ? whole : {}), [key]: inner });
  return Object.fromEntries(entries.filter(([name, item]) => name !== key || item !== null));
}

/** A list's new items are copies of its first, or `null` to stand for a sample. */
function resized(now: Json, length: Json): Json[] {
  if (typeof length !== 'number' || !Number.isInteger(length) || length < 0 || length > MAX_LENGTH) return [];
  const list = Array.from({ length }, (_, index) => listOf(now)[index] ?? listOf(now)[0] ?? null);
  const text = typeof now === 'string' ? now : '';
  const texts = [
    text.slice(0, length).padEnd(length, text.at(-1) ?? 'a'),
    text.padStart(length, 'a'),
    '1'.repeat(length),
  ];
  return isList(now) ? [list] : now === null ? [list, ...texts] : texts;
}

function valuesNear(value: Json): Json[] {
  if (typeof value === 'number')
    return [value, value + 1, value - 1, value + 0.5, value - 0.5, value + 0.01, value - 0.01];
  if (typeof value === 'boolean') return [value, !value];
  if (typeof value !== 'string') return [value];
  return isDate(value)
    ? [value, moved(value, 1), moved(value, -1)]
    : [value, value === 'other' ? 'another' : 'other', ''];
}

function towardText(name: string, of: Formula, argument: Formula, wanted: Json, at: Standing): Edit[] {
  const [whole, part] = [at.valueOf(of), at.valueOf(argument)];
  if (name === 'includes' && typeof whole !== 'string') {
    const others = listOf(whole).filter((item) => !isSame(item, part));
    if (wanted !== true) return [...toward(of, others, at), ...toward(argument, 'other', at)];
    return [...toward(of, [...others, part], at), ...others.slice(0, 8).flatMap((item) => toward(argument, item, at))];
  }
  if (typeof part !== 'string') return toward(argument, whole, at);
  const text = typeof whole === 'string' ? whole : '';
  const overlaid = [part + text.slice(part.length), text.slice(0, -part.length) + part, part + text, text + part];
  const texts = wanted === true ? [...overlaid, `ann${part}`, `ann@${part}`] : ['other', text.replaceAll(part, '')];
  return texts.flatMap((each) => toward(of, each, at));
}

/** For a method that takes an arrow function. */
function towardItems(name: string, of: Formula, arrow: Arrow, wanted: Json, at: Standing): Edit[] {
  const items = listOf(at.valueOf(of));
  const each = (edits: (body: Formula, index: number) => Edit[]): Edit[] =>
    items.slice(0, 10).flatMap((_, index) => edits(applied(arrow, of, index), index));
  const sized = (length: number): Edit[] => (length === items.length ? [] : toward(get(of, 'length'), length, at));
  if (name === 'map')
    return [...sized(listOf(wanted).length), ...each((body, index) => toward(body, member(wanted, index), at))];
  const isWanted = isList(wanted) ? wanted.length > 0 : wanted !== null && wanted !== false && wanted !== -1;
  const needsItem = name === 'every' ? !isWanted : isWanted;
  const found = name === 'find' && isWanted ? toward(get(of, 0), wanted, at) : [];
  return [
    ...each((body) => at.flips(body, isWanted)),
    ...found,
    ...sized(needsItem ? Math.max(items.length, listOf(wanted).length, 1) : 0),
  ];
}

function towardCall(call: Call, wanted: Json, at: Standing): Edit[] {
  const { name } = call;
  const operands = [...('of' in call ? [call.of] : []), ...call.args.filter((arg) => arg.op !== 'arrow')];
  const [first = literal(null), second = literal(null)] = operands;
  const [a, b] = [at.valueOf(first), at.valueOf(second)];
  const arrow = call.args.find((arg) => arg.op === 'arrow');
  if (arrow && call.op === 'method') return towardItems(name, first, arrow, wanted, at);
  if (['includes', 'startsWith', 'endsWith'].includes(name)) return towardText(name, first, second, wanted, at);
  if (name === 'split' && isList(wanted) && typeof b === 'string') return toward(first, wanted.map(print).join(b), at);
  if (name === 'slice' && typeof a === 'string' && typeof b === 'number' && typeof wanted === 'string') {
    return toward(first, a.slice(0, b) + wanted + a.slice(b).slice(wanted.length), at);
  }
  for (const [plural, unit] of Object.entries(UNITS)) {
    if (name === `add${unit}` && typeof b === 'number') return toward(first, moved(wanted, -b, unit), at);
    if (name !== `${plural}Between` || typeof wanted !== 'number') continue;
    return [...toward(first, moved(b, -wanted, unit), at), ...toward(second, moved(a, wanted, unit), at)];
  }
  if (typeof wanted === 'number') {
    const [start, width] = DATE_PARTS[name] ?? [];
    if (start !== undefined && width !== undefined && typeof a === 'string') {
      return toward(first, a.slice(0, start) + String(wanted).padStart(width, '0') + a.slice(start + width), at);
    }
    if (name === 'number') return toward(first, typeof a === 'number' ? wanted : String(wanted), at);
    const short = wanted - Number(at.valueOf(call));
    if (name === 'sum') return listOf(a).flatMap((item, index) => toward(get(first, index), Number(item) + short, at));
  }
  // The rest give back much of what they are given: `round`, `max`, `trim`, `concat`, `sortBy`…
  return operands.flatMap((operand) => toward(operand, wanted, at));
}

function towardArithmetic(op: string, left: Formula, right: Formula, wanted: number, at: Standing): Edit[] {
  const [a, b] = [Number(at.valueOf(left)), Number(at.valueOf(right))];
  const solved: Readonly<Record<string, [number, number]>> = {
    '+': [wanted - b, wanted - a],
    '-': [wanted + b, a - wanted],
    '*': [wanted / b, wanted / a],
    '/': [wanted * b, a / wanted],
    '%': [a - (a % b) + wanted + (wanted < a % b ? b : 0), NaN],
  };
  return [left, right].flatMap((side, index) => {
    const value = solved[op]?.[index] ?? NaN;
    return Number.isFinite(value) ? toward(side, value, at) : [];
  });
}

/** Edits, each of which might bring a formula to a value, or nearer to it. They are guesses, for the caller to try. */
export function toward(formula: Formula, wanted: Json, at: Standing): Edit[] {
  if (formula.op === 'literal' || isSame(at.valueOf(formula), wanted)) return [];
  switch (formula.op) {
    case 'read': {
      const whole: Formula = { ...formula, path: formula.path.slice(0, -1) };
      const isLength = formula.path.at(-1) === 'length' && !isObject(at.valueOf(whole));
      if (isLength) return resized(at.valueOf(whole), wanted).map((value) => ({ path: whole.path, value }));
      const values = typeof wanted === 'number' ? [wanted, Math.ceil(wanted), Math.floor(wanted)] : [wanted];
      return values.map((value) => ({ path: formula.path, value }));
    }
    case 'get': {
      const [whole, key] = [at.valueOf(formula.of), at.valueOf(formula.key)];
      const wholes = key === 'length' ? resized(whole, wanted) : [withValueAt(whole, [print(key)], wanted)];
      return wholes.flatMap((each) => toward(formula.of, each, at));
    }
    case 'list':
      return formula.items.flatMap((item, index) => toward(item, member(wanted, index), at));
    case 'object':
      return formula.entries.flatMap(([key, item]) => toward(item, member(wanted, key), at));
    case 'if': {
      const holds = at.valueOf(formula.test) === true;
      return [...toward(holds ? formula.then : formula.else, wanted, at), ...at.flips(formula.test, !holds)];
    }
    case '??':
      return [formula.left, formula.right].flatMap((side) => toward(side, wanted, at));
    case 'negate':
      return typeof wanted === 'number' ? toward(formula.of, -wanted, at) : [];
    case 'method':
    case 'function':
      return towardCall(formula, wanted, at);
    case 'not':
    case '&&':
    case '||':
      return at.flips(formula, wanted === true);
    default:
      if (isComparison(formula)) return towardComparison(formula, wanted === true, at);
      return 'left' in formula && typeof wanted === 'number'
        ? towardArithmetic(formula.op, formula.left, formula.right, wanted, at)
        : [];
  }
}

function towardComparison({ op, left, right }: Comparing, wanted: boolean, at: Standing): Edit[] {
  const [a, b] = [at.valueOf(left), at.valueOf(right)];
  const gives = (x: Json, y: Json): boolean =>
    valueIn({ op, left: literal(x), right: literal(y) }, () => null) === wanted;
  return [
    ...valuesNear(b)
      .filter((value) => gives(value, b))
      .flatMap((value) => toward(left, value, at)),
    ...valuesNear(a)
      .filter((value) => gives(a, value))
      .flatMap((value) => toward(right, value, at)),
  ];
}
