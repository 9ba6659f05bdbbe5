import { isList, isSame, type Json } from '../../expression/json.ts';

/** What SurveyJS's operators give for known values. With these, a test of a choice is worked out option by option. */

export const isEmpty = (value: Json): boolean => value === null || value === '' || isSame(value, []);

export const printed = (value: Json): string =>
  value === null ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value);

export function numberIn(value: Json): number | undefined {
  if (typeof value !== 'string') return typeof value === 'number' ? value : undefined;
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)\s*$/.test(value) ? Number(value) : undefined;
}

/** An expression reads "5" as a number and "true" as true, but "007" as text. */
export function asRead(value: Json): Json {
  if (typeof value !== 'string' || /^0[^.]/.test(value)) return value;
  return /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : (numberIn(value) ?? value);
}

export function isAlike(left: Json, right: Json): boolean {
  if (isEmpty(left) || isEmpty(right)) return isEmpty(left) && isEmpty(right);
  if (isList(left) && isList(right))
    return left.length === right.length && left.every((item) => right.some((other) => isAlike(item, other)));
  if (typeof left === 'object' || typeof right === 'object') return isSame(left, right);
  const kinds = [typeof left, typeof right];
  if (kinds.includes('number')) return (numberIn(left) ?? Number(left)) === (numberIn(right) ?? Number(right));
  return String(left).trim().toLowerCase() === String(right).trim().toLowerCase();
}

function isLess(left: Json, right: Json): boolean {
  if (typeof left === 'object' || typeof right === 'object') return false;
  return typeof left === 'string' && typeof right === 'string' ? left < right : Number(left) < Number(right);
}

function contains(whole: Json, part: Json): boolean {
  if (isEmpty(whole)) return false;
  if (!isList(whole)) return Boolean(part) && printed(whole).toLowerCase().includes(printed(part).toLowerCase());
  return (isList(part) ? part : [part]).every((wanted) => whole.some((item) => isAlike(item, wanted)));
}

function isAnyOf(left: Json, right: Json): boolean {
  if (isEmpty(left) || isEmpty(right)) return isEmpty(right);
  if (!isList(left)) return contains(right, left);
  return (isList(right) ? right : [right]).some((item) => contains(left, item));
}

export function holds(operator: string, left: Json, right: Json): boolean {
  switch (operator) {
    case '=':
      return isAlike(left, right);
    case '<':
      return isLess(left, right);
    case '>':
      return isLess(right, left);
    case '<=':
    case '>=':
      return isAlike(left, right) || holds(operator.charAt(0), left, right);
    case 'contains':
      return contains(left, right);
    case 'anyof':
      return isAnyOf(left, right);
    default:
      return Boolean(left) && (isList(right) ? right : [right]).every((item) => contains(left, item));
  }
}
