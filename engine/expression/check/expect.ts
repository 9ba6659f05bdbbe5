import { isDate } from '../evaluate/dates.ts';
import { suggest } from '../suggest.ts';
import { describeType } from '../types/describe.ts';
import { isAssignable } from '../types/relate.ts';
import { BOOLEAN, isTextual, optionsOf, type Type } from '../types/type.ts';
import { excerpt, fault, kindsOf, type Checked, type Context } from './context.ts';

// Each `expect…` reports what is wrong with a value's use, and says whether the use is sound.

const MAX_LISTED = 8;

/** Such as `answers.staff is a number`. */
export function stated(context: Context, value: Checked, type = value.type): string {
  const written = value.isBareText ? `"${excerpt(context, value)}"` : excerpt(context, value);
  return `${written} ${value.kinds ? 'can be' : 'is'} ${describeType(type)}`;
}

export function mismatch(context: Context, value: Checked, message: string): false {
  fault(context, 'type-mismatch', value, message);
  return false;
}

export function listed(names: readonly (string | number)[]): string {
  const shown = names.slice(0, MAX_LISTED).map((name) => JSON.stringify(name));
  return shown.join(', ') + (names.length > MAX_LISTED ? ` and ${names.length - MAX_LISTED} more` : '');
}

/** `user` begins the message: "… needs a number, but …". */
export function expectType(context: Context, value: Checked, accepted: Type[], user: string): boolean {
  const wrong = kindsOf(value).find((kind) => !accepted.some((type) => isAssignable(kind, type)));
  if (!wrong) return accepted.every((type) => expectPossible(context, value, type));
  const wanted = accepted.map(describeType).join(' or ');
  const fix = conversion(value, wrong, accepted[0]);
  return mismatch(context, value, `${user} needs ${wanted}, but ${stated(context, value, wrong)}.${fix}`);
}

/** Advice on turning one kind into another, ready to follow a sentence. */
function conversion(value: Checked, from: Type, to: Type | undefined): string {
  const literal = value.expr.op === 'literal' ? value.expr.value : null;
  if (from.kind === 'text' && to?.kind === 'number') {
    if (typeof literal !== 'string') return ' Convert it with number(…).';
    return /^-?\d+(\.\d+)?$/.test(literal) ? ' Remove the quotes.' : '';
  }
  if (from.kind === 'text' && to?.kind === 'boolean') return ' Write true or false, without quotes.';
  if (from.kind === 'number' && to?.kind === 'date') return " Write a date in quotes, as '2026-03-31'.";
  if (from.kind === 'number' && to?.kind === 'text') {
    return literal === null ? ' Convert it with text(…).' : ' Put it in quotes.';
  }
  return '';
}

/** A literal must be a value that the type can have: one of its options, or a real date. */
export function expectPossible(context: Context, value: Checked, type: Type): boolean {
  if (value.items && type.kind === 'list') {
    return value.items.map((item) => expectPossible(context, item, type.item)).every(Boolean);
  }
  if (value.expr.op !== 'literal') return true;
  const literal = value.expr.value;
  if (typeof literal !== 'string' && typeof literal !== 'number') return true;
  const ifEmpty = literal === '' ? ' Anything unanswered is null.' : '';
  if (type.kind === 'date' && typeof literal === 'string' && !isDate(literal)) {
    const fix = ifEmpty || " Write it as YYYY-MM-DD, such as '2026-03-31'.";
    return mismatch(context, value, `"${literal}" is not a real date.${fix}`);
  }
  const options = isAssignable(value.type, type) ? optionsOf(type) : undefined;
  if (!options || options.includes(literal)) return true;
  const near = typeof literal === 'string' ? suggest(literal, options.map(String)) : '';
  const message = `${JSON.stringify(literal)} is not one of the options (${listed(options)}).${ifEmpty || near}`;
  fault(context, 'unknown-option', value, message);
  return false;
}

export function isCondition(value: Checked): boolean {
  return kindsOf(value).every((kind) => isAssignable(kind, BOOLEAN));
}

export function expectCondition(context: Context, value: Checked): boolean {
  const wrong = kindsOf(value).find((kind) => !isAssignable(kind, BOOLEAN));
  if (!wrong) return true;
  const problem = `A condition must be true or false, but ${stated(context, value, wrong)}.`;
  return mismatch(context, value, `${problem} ${conditionFix(context, value, wrong)}`);
}

function conditionFix(context: Context, value: Checked, type: Type): string {
  if (value.expr.op === 'literal') return 'Compare something with it, using ==.';
  const isSimple = ['read', 'local', 'get', 'method', 'function'].includes(value.expr.op);
  const subject = isSimple ? excerpt(context, value) : '(…)';
  if (type.kind === 'list') return `Write ${subject}.length > 0 to ask whether it has any items.`;
  if (type.kind === 'number') return `Compare it, as in ${subject} > 0 or ${subject} != null.`;
  return `Write ${subject} != null to ask whether it has a value.`;
}

function isPrintable(type: Type): boolean {
  return type.kind === 'list' ? isPrintable(type.item) : type.kind !== 'object';
}

export function expectPrintable(context: Context, value: Checked): boolean {
  if (isPrintable(value.type)) return true;
  const key = value.type.kind === 'object' ? Object.keys(value.type.properties)[0] : undefined;
  const fix =
    value.type.kind === 'list'
      ? 'Pick a key from each item with .map(x => x.…).'
      : `Pick one of its keys${key === undefined ? '' : `, such as .${key}`}.`;
  return mismatch(context, value, `${stated(context, value)}, which cannot be printed as text. ${fix}`);
}

/** Whether `value` could ever equal something of that type. `other` says what that something is. */
export function expectComparable(context: Context, value: Checked, type: Type, other: string): boolean {
  if (kindsOf(value).some((kind) => isAssignable(kind, type))) return expectPossible(context, value, type);
  const isItem = type.kind === 'list' && (isTextual(value.type) || value.type.kind === 'number');
  const fix = isItem ? ' To look in a list, use .includes(…).' : conversion(value, value.type, type);
  const [first] = kindsOf(value);
  return mismatch(context, value, `${other} and ${stated(context, value, first)}, so they are never equal.${fix}`);
}
