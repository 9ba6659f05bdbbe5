import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Expr } from '../../../engine/expression/ast.ts';
import { evaluate, parseNumber, print, tidy } from '../../../engine/expression/evaluate/index.ts';
import { compileExpression, compileTemplate, SIGNATURES } from '../../../engine/expression/index.ts';
import type { Json } from '../../../engine/expression/json.ts';
import { BOOLEAN, isAssignable, listOf, NUMBER, TEXT, typeOfValue } from '../../../engine/expression/types.ts';
import { wellTypedData, wellTypedSource } from './generators.ts';
import { ANY_NAME, environmentOf, namesOf, run, SEEDED } from './support.ts';

const names = namesOf({ x: NUMBER, s: TEXT, b: BOOLEAN, xs: listOf(NUMBER), ss: listOf(TEXT) });
const MATH = { min: Math.min, max: Math.max, abs: Math.abs, roundUp: Math.ceil, roundDown: Math.floor };

const date = fc
  .date({ min: new Date('0050-01-01'), max: new Date('9000-01-01'), noInvalidDate: true })
  .map((time) => time.toISOString().slice(0, 10));
const anyData = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.double(),
  fc.integer({ min: -30, max: 30 }),
  fc.array(fc.double()),
  fc.string(),
  date,
) as fc.Arbitrary<Json>;

function isFiniteJson(value: unknown): boolean {
  return typeof value === 'number' ? Number.isFinite(value) : value !== undefined && typeof value !== 'function';
}

describe('a well-typed expression', () => {
  it('passes the checker, and gives what JavaScript gives, of the type that was promised', () => {
    const agrees = fc.property(wellTypedSource, wellTypedData, (source, data) => {
      const scope = { ...MATH, ...data };
      const oracle = new Function(...Object.keys(scope), `return ${source}`)(...Object.values(scope));
      const { expr, type, problems } = compileExpression(source, names);
      expect(problems).toEqual([]);
      const result = evaluate(expr, environmentOf(data));
      expect(JSON.stringify(result)).toBe(JSON.stringify(oracle));
      expect(isAssignable(typeOfValue(result), type)).toBe(true);
    });
    fc.assert(agrees, { ...SEEDED, numRuns: 3000 });
  });

  it('gives a JSON value even when the data is not as declared', () => {
    const data = fc.record({ x: anyData, s: anyData, b: anyData, xs: anyData, ss: anyData });
    const isTotal = fc.property(wellTypedSource, data, (source, lies) =>
      isFiniteJson(evaluate(compileExpression(source, names).expr, environmentOf(lies))),
    );
    fc.assert(isTotal, SEEDED);
  });
});

describe('every method and function', () => {
  it('gives a JSON value for any arguments', () => {
    const isTotal = fc.property(anyData, fc.array(anyData, { maxLength: 3 }), (of, values) => {
      const args = values.map((value): Expr => ({ op: 'literal', value }));
      return SIGNATURES.every(({ name, on }) => {
        const call: Expr = on
          ? { op: 'method', name, of: { op: 'literal', value: of }, args }
          : { op: 'function', name, args };
        return isFiniteJson(evaluate(call, environmentOf({})));
      });
    });
    fc.assert(isTotal, SEEDED);
  });
});

describe('any text', () => {
  const tokens = String.raw`x s xs ss . ?. , ( ) [ ] { } {{ }} ' " \ => = ? : ?? && ! - + * / < == 1 'a' null map sum new # ... ${'`'} ‘`;
  const soup = fc.array(fc.constantFrom(...tokens.split(' '), ' '), { maxLength: 12 }).map((parts) => parts.join(''));
  const damaged = fc
    .tuple(wellTypedSource, fc.nat(40), fc.nat(3), fc.constantFrom(...tokens.split(' '), ''))
    .map(([source, at, cut, token]) => source.slice(0, at) + token + source.slice(at + cut));

  it('compiles to something that runs, with its problems inside the text', () => {
    const isSafe = fc.property(fc.oneof(fc.string({ unit: 'binary' }), soup, damaged), (source) =>
      [compileExpression(source, names), compileExpression(source, ANY_NAME), compileTemplate(source, names)].every(
        ({ expr, problems }) =>
          isFiniteJson(evaluate(expr, environmentOf({}))) &&
          problems.every(({ offset, length }) => offset >= 0 && length >= 0 && offset + length <= source.length),
      ),
    );
    fc.assert(isSafe, { ...SEEDED, numRuns: 5000 });
  });
});

describe('numbers', () => {
  const cents = fc.integer({ min: -1e7, max: 1e7 });

  it('add and divide as decimals do', () => {
    const isExact = fc.property(cents, fc.integer({ min: 1, max: 5000 }), (a, b) => {
      const result = run('[a + b, a % b, roundUp(a, b), roundDown(a, b), round(a, 1)]', { a: a / 100, b: b / 100 });
      const inCents = [
        a + b,
        a % b,
        Math.ceil(a / b) * b,
        Math.floor(a / b) * b,
        Math.sign(a) * Math.round(Math.abs(a) / 10) * 10,
      ];
      expect(tidy(result)).toEqual(inCents.map((amount) => amount / 100 + 0));
    });
    fc.assert(isExact, SEEDED);
  });

  it('print as plain digits that read back the same', () => {
    const readsBack = fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (x) => {
      expect(parseNumber(print(x), 'en-US')).toBe(tidy(x));
    });
    fc.assert(readsBack, SEEDED);
  });

  it('are read back from how their locale writes them', () => {
    const locales = fc.constantFrom('en-US', 'de', 'fr', 'es', 'sv', 'de-CH', 'pt-PT', 'ar-EG', 'he', 'fa');
    const readsBack = fc.property(cents, locales, (amount, locale) => {
      expect(parseNumber(String(run('formatNumber(x)', { x: amount / 100 }, { locale })), locale)).toBe(amount / 100);
    });
    fc.assert(readsBack, SEEDED);
  });
});

describe('dates', () => {
  it.each([
    'addDays(a, daysBetween(a, b)) == b',
    'addMonths(a, monthsBetween(a, b)) <= b && addMonths(a, monthsBetween(a, b) + 1) > b',
    'addYears(a, yearsBetween(a, b)) <= b && addYears(a, yearsBetween(a, b) + 1) > b',
    'monthsBetween(a, addMonths(a, n)) == n',
    'daysBetween(a, addDays(a, n)) == n',
  ])('obey %s', (law) => {
    const holds = fc.property(
      date,
      date,
      fc.integer({ min: -400, max: 400 }),
      (a, b, n) => run(law, { a, b, n }) === true,
    );
    fc.assert(holds, SEEDED);
  });
});
