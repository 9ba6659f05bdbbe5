import { isList, type Json } from '../../expression/json.ts';
import { all, among, any, equals, includes, isAnswered, isChoice, NEVER, not } from '../logic.ts';
import { atom, binary, constant, dot, kindOfAll, type Term, Unsayable } from '../terms.ts';
import { asDate, asNumber, asText } from './coerce.ts';
import { asRead, holds, isAlike, isEmpty, printed } from './loose.ts';

type Order = '<' | '>' | '<=' | '>=';

const NEGATIONS = new Map([
  ['!=', '='],
  ['notcontains', 'contains'],
  ['noneof', 'anyof'],
]);

const isOrder = (operator: string): operator is Order => ['<', '>', '<=', '>='].includes(operator);
const itemsOf = (value: Json): readonly Json[] => (isList(value) ? value : [value]);
const isBlank = (term: Term): Term => not(isAnswered(term));
const isCaseless = ({ value }: Term): boolean =>
  value !== undefined && printed(value).toLowerCase() === printed(value).toUpperCase();

function lowered(term: Term): Term {
  return term.value === undefined
    ? dot(asText(term), 'toLowerCase()', 'text')
    : constant(printed(term.value).toLowerCase());
}

/** Whether a list of choices holds a value, or one that SurveyJS takes for it. */
function holdsItem(list: Term, item: Term): Term {
  if (!list.options) throw new Unsayable('A journey cannot look for a value among rows or files.');
  const { value } = item;
  if (value !== undefined)
    return any(
      ...list.options.filter((option) => isAlike(option, value)).map((option) => includes(list, constant(option))),
    );
  const each = atom('each', kindOfAll(list.options), { nullable: false, options: list.options });
  if (item.kind === 'list') return dot(item, `every(each => ${includes(list, each).code})`, 'boolean');
  const test = isEqual(each, item);
  return test.code === equals(each, item).code
    ? includes(list, item)
    : test.value === false
      ? NEVER
      : dot(list, `some(each => ${test.code})`, 'boolean');
}

function isEqual(left: Term, right: Term): Term {
  if (left.value !== undefined && right.value === undefined) return isEqual(right, left);
  const { value } = right;
  if (value !== undefined && isEmpty(value)) return isBlank(left);
  if (value !== undefined && isChoice(left)) return among(left, (option) => isAlike(asRead(option), value));
  const kinds = [left.kind, right.kind];
  if (left.kind === 'list' && value !== undefined) {
    const items = itemsOf(value);
    if (!isList(value)) return NEVER;
    return all(
      equals(dot(left, 'length', 'number'), constant(items.length)),
      ...items.map((item) => holdsItem(left, constant(item))),
    );
  }
  if (kinds.includes('list') || kinds.includes('group')) {
    if (left.kind !== right.kind) throw new Unsayable('A journey cannot compare several answers with one value.');
    return equals(left, right);
  }
  if (kinds.includes('date')) return equals(asDate(left), asDate(right));
  if (left.kind === 'boolean' && typeof value === 'boolean') return value ? left : not(left);
  if (left.kind === right.kind && (left.kind === 'number' || left.kind === 'boolean')) return equals(left, right);
  if (kinds.includes('number')) {
    const numbers = [asNumber(left), asNumber(right)] as const;
    if (numbers.some(({ kind }) => kind === 'nothing')) return NEVER;
    // A word is no number, but it is no empty answer either.
    return value === undefined
      ? all(equals(...numbers), equals(isAnswered(left), isAnswered(right)))
      : equals(...numbers);
  }
  if (isCaseless(right)) return equals(asText(left), asText(right));
  const spellings = new Set([left.options, right.options].flatMap((options) => options ?? []).map(printed));
  const isPlain =
    left.options &&
    right.options &&
    left.kind === right.kind &&
    new Set([...spellings].map((each) => each.toLowerCase())).size === spellings.size;
  return isPlain
    ? equals(left, right)
    : equals(lowered(left), lowered(typeof value === 'string' ? constant(value.trim()) : right));
}

function isInOrder(operator: Order, left: Term, right: Term): Term {
  const convert = left.kind === 'date' || right.kind === 'date' ? asDate : asNumber;
  if (
    [left, right].some(
      ({ kind, value }) => kind === 'text' && value !== undefined && convert(constant(value)).kind === 'nothing',
    )
  ) {
    throw new Unsayable('A journey cannot put texts in alphabetical order.');
  }
  const [first, second] = [convert(left), convert(right)];
  const inOrder =
    first.kind === 'nothing' || second.kind === 'nothing' ? NEVER : binary(first, operator, second, 'boolean');
  // Two empty answers count as equal.
  return operator.length === 2 ? any(inOrder, all(isBlank(left), isBlank(right))) : inOrder;
}

function contains(whole: Term, part: Term): Term {
  if (whole.kind === 'list') {
    return part.value === undefined
      ? holdsItem(whole, part)
      : all(...itemsOf(part.value).map((item) => holdsItem(whole, constant(item))));
  }
  if (whole.kind === 'nothing' || (part.value !== undefined && !part.value)) return NEVER;
  return isCaseless(part) ? includes(asText(whole), asText(part)) : includes(lowered(whole), lowered(part));
}

function isAnyOf(left: Term, right: Term): Term {
  if (right.value !== undefined) {
    if (isEmpty(right.value)) return constant(true);
    if (left.kind !== 'list' && !isList(right.value)) return contains(right, left);
    return any(
      ...itemsOf(right.value).map((item) => (left.kind === 'list' ? holdsItem : isEqual)(left, constant(item))),
    );
  }
  const isShared =
    left.kind === 'list' && right.kind === 'list'
      ? dot(right, `some(each => ${left.code}.includes(each))`, 'boolean')
      : left.kind === 'list'
        ? holdsItem(left, right)
        : contains(right, left);
  return any(isBlank(right), isShared);
}

/** A comparison with SurveyJS's meaning: capitals do not matter, and "5" is 5. */
export function compare(operator: string, left: Term, right: Term): Term {
  const positive = NEGATIONS.get(operator);
  if (positive) return not(compare(positive, left, right));
  const [one, other] = [left.value, right.value];
  if (one !== undefined && other !== undefined) return constant(holds(operator, one, other));
  const isScale = isOrder(operator) && left.kind === 'number' && right.kind === 'number';
  if (other !== undefined && isChoice(left) && !isScale)
    return among(left, (value) => holds(operator, asRead(value), other));
  if (one !== undefined && isChoice(right) && !isScale)
    return among(right, (value) => holds(operator, one, asRead(value)));
  if (operator === '=') return isEqual(left, right);
  if (isOrder(operator)) return isInOrder(operator, left, right);
  if (operator === 'anyof') return isAnyOf(left, right);
  if (operator === 'allof' && other !== undefined)
    return all(...itemsOf(other).map((item) => contains(left, constant(item))));
  if (isList(one)) return any(...one.map((item) => isEqual(right, constant(item))));
  return contains(left, right);
}
