import type { Read } from '../../expression/ast.ts';
import type { Json } from '../../expression/json.ts';
import { type Comparing, type Comparison, type Formula, literal, valueIn } from './formula.ts';

/** Some number from the first to the second, or `null` for certain. `undefined` may be anything, a text included. */
export type Range = readonly [number, number] | null | undefined;

export interface Knowledge {
  rangeOf: (read: Read) => Range;
  truthOf: (condition: Formula) => boolean | undefined;
}

export function exactly(value: Json | undefined): Range {
  return typeof value === 'number' ? [value, value] : value === null ? null : undefined;
}

/** The numbers that comparisons with these constants cannot tell from a value. */
export function rangeAround(value: Json | undefined, constants: readonly Json[], isInteger: boolean): Range {
  if (typeof value !== 'number' || constants.includes(value)) return exactly(value);
  const numbers = constants.filter((each) => typeof each === 'number');
  const low = Math.max(...numbers.filter((each) => each < value));
  const high = Math.min(...numbers.filter((each) => each > value));
  return isInteger ? [Math.floor(low) + 1, Math.ceil(high) - 1] : [low, high];
}

const spanning = (ends: readonly number[]): Range =>
  ends.some(Number.isNaN) ? undefined : [Math.min(...ends), Math.max(...ends)];

const ARITHMETIC = {
  '+': (a: number, b: number) => a + b,
  '-': (a: number, b: number) => a - b,
  // An infinite end stands for a large number, which zero cancels.
  '*': (a: number, b: number) => (a === 0 || b === 0 ? 0 : a * b),
  '/': (a: number, b: number) => a / b,
};

function rangeOf(formula: Formula, known: Knowledge): Range {
  switch (formula.op) {
    case 'literal':
      return exactly(formula.value);
    case 'read':
      return known.rangeOf(formula);
    case 'negate':
      return rangeOf({ op: '-', left: literal(0), right: formula.of }, known);
    case '??': {
      const left = rangeOf(formula.left, known);
      return left === null ? rangeOf(formula.right, known) : left;
    }
    case 'if': {
      const test = known.truthOf(formula.test);
      if (test !== undefined) return rangeOf(test ? formula.then : formula.else, known);
      const [then, otherwise] = [rangeOf(formula.then, known), rangeOf(formula.else, known)];
      return then && otherwise ? spanning([...then, ...otherwise]) : undefined;
    }
    case '+':
    case '-':
    case '*':
    case '/': {
      const [left, right] = [rangeOf(formula.left, known), rangeOf(formula.right, known)];
      if (left === undefined || right === undefined) return undefined;
      if (left === null || right === null) return null;
      if (formula.op === '/' && right[0] <= 0 && right[1] >= 0) return undefined;
      const calculate = ARITHMETIC[formula.op];
      return spanning(left.flatMap((a) => right.map((b) => calculate(a, b))));
    }
    default:
      return undefined;
  }
}

/** How a comparison comes out, if that is the same for every number that its sides can be. */
export function truthByRanges({ op, left, right }: Comparing, known: Knowledge): boolean | undefined {
  const [a, b] = [rangeOf(left, known), rangeOf(right, known)];
  if (a === undefined || b === undefined) return undefined;
  // The engine rounds before it compares, so it is asked wherever it can be.
  const holds = (x: number | null, test: Comparison, y: number | null): boolean =>
    valueIn({ op: test, left: literal(x), right: literal(y) }, () => null) === true;
  if (a === null || b === null) return holds(a && 0, op, b && 0);
  const order = (x: number, y: number): number =>
    Number.isFinite(x) && Number.isFinite(y) ? Number(holds(x, '>', y)) - Number(holds(x, '<', y)) : Math.sign(x - y);
  const [least, most] = [order(a[0], b[1]), order(a[1], b[0])];
  const outcomes = [-1, 0, 1].filter((sign) => !(sign < least || sign > most)).map((sign) => holds(sign, op, 0));
  return new Set(outcomes).size === 1 ? outcomes[0] : undefined;
}
