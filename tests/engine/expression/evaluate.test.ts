import { afterEach, describe, expect, it, vi } from 'vitest';
import { evaluate, formatDate, isDate, parseNumber, print, tidy } from '../../../engine/expression/evaluate/index.ts';
import type { Json } from '../../../engine/expression/json.ts';
import { EXAMPLES } from './examples.ts';
import { environmentOf, run } from './support.ts';

describe('methods and functions', () => {
  afterEach(() => vi.unstubAllEnvs());

  it.each(EXAMPLES)('%s', (source, result) => {
    expect(run(source)).toEqual(result);
  });

  it.each(['Pacific/Kiritimati', 'America/Los_Angeles'])('give the same results in %s', (zone) => {
    vi.stubEnv('TZ', zone);
    expect(EXAMPLES.map(([source]) => run(source))).toEqual(EXAMPLES.map(([, result]) => result));
    expect(formatDate('2026-03-08', 'en-US', 'full')).toBe('Sunday, March 8, 2026');
  });

  it("display in the visit's locale and currency", () => {
    const shown = run(
      "[money(1234.5), formatNumber(0.5), formatDate('2026-03-05')]",
      {},
      { locale: 'de', currency: 'EUR' },
    );
    expect(shown).toEqual(['1.234,50\u00a0€', '0,5', '5. März 2026']);
  });

  it('keep a symbol of letters and a sign in one piece in an amount that runs right to left', () => {
    expect(run('money(-250)', {}, { locale: 'ar' })).toMatch(/\s\u2068US\$\u2069$/);
    expect(run('money(250)', {}, { locale: 'en-CA' })).toBe('US$250.00');
  });

  it('display in English when the locale is malformed', () => {
    expect(run('money(5)', {}, { locale: 'not a locale' })).toBe('$5.00');
  });

  it('read number(text) alike in every locale', () => {
    expect(run("number('1.050')", {}, { locale: 'de' })).toBe(1.05);
  });
});

describe('differences from JavaScript', () => {
  const data = { one: 1, digit: '1', zero: 0, no: false, word: 'yes', list: [1], object: { a: 1 }, huge: Infinity };

  it.each<[string, Json]>([
    ['missing.a.b[0]', null],
    ['missing?.a', null],
    ['missing.trim()', null],
    ['list[3]', null],
    ['one == digit', false],
    ['zero == no', false],
    ['missing == false', false],
    ['missing === null', true],
    ['one !== 1', false],
    ['list == [1] && object == { a: 1, b: null }', true],
    ['object == { a: 1, b: 2 }', false],
    ['[missing < 1, missing >= 0, missing <= missing, one < digit]', [false, false, false, false]],
    ['[missing + 1, 1 - missing, missing * 0, -missing, missing + missing]', [null, null, null, null, null]],
    ['[1 / 0, 0 / 0, 1 % 0, 1e308 * 10, huge]', [null, null, null, null, null]],
    ['0 * -1', 0],
    ["'a' + missing", 'a'],
    ["0.1 + 0.2 + ' GB'", '0.3 GB'],
    ['[!missing, missing || missing, missing && true, missing ? 1 : 2]', [true, false, false, 2]],
    ['[!word, word || false, one && true, word ? 1 : 2]', [true, false, false, 2]],
    ['[zero ?? 5, no ?? true, missing ?? 5]', [0, false, 5]],
    ['100.1 - 100 == 0.1', true],
    ['0.1 + 0.2 > 0.3', false],
    ['[0.3 % 0.1, 100000000 % 0.1, -5.5 % 2]', [0, 0, -1.5]],
    ["'2026-02-01' < '2026-10-01'", true],
    ['[min(1, missing), round(1, missing), text(missing), list.includes(missing)]', [null, null, null, null]],
    ['[word * 2, one.trim(), word.map(x => x), sum([word]), year(word)]', [null, null, null, null, null]],
  ])('%s', (source, result) => {
    expect(run(source, data)).toEqual(result);
  });
});

describe('prototypes', () => {
  it.each(['__proto__', 'constructor', 'prototype', 'toString', 'map'])('are not reached by the index %s', (key) => {
    const object = JSON.parse('{ "__proto__": 1, "constructor": 2, "prototype": 3 }');
    expect(run("[object[key], [1][any], 'a'[any]]", { object, key, any: key })).toEqual([null, null, null]);
  });

  it('are not set by an object in a program', () => {
    const made = evaluate(
      { op: 'object', entries: [['__proto__', { op: 'literal', value: { a: 1 } }]] },
      environmentOf({}),
    );
    expect(Object.getPrototypeOf(made)).toBe(Object.prototype);
  });

  it('are not called as functions', () => {
    expect(evaluate({ op: 'function', name: 'constructor', args: [] }, environmentOf({}))).toBeNull();
  });

  it('are not touched by group keys', () => {
    expect(run("groupBy(['__proto__', 'constructor', '__proto__'], x => x).map(g => g.items.length)")).toEqual([2, 1]);
  });
});

describe('data', () => {
  it('is read through keys that are not enumerable', () => {
    const row = Object.defineProperty({ name: 'A' }, 'secret', { value: 7 });
    expect(run('rows.map(row => row.secret)', { rows: [row] })).toEqual([7]);
  });

  it('nested without end overflows nothing', () => {
    const nest = (): Json => Array.from({ length: 50_000 }).reduce<Json>((inner) => [inner], 1);
    expect(run("[a == b, 'x' + a, unique([a]).length]", { a: nest(), b: nest() })).toEqual([false, 'x', 1]);
    expect(tidy(nest())).toHaveLength(1);
  });
});

describe('print', () => {
  it.each<[Json, string]>([
    [2016, '2016'],
    [-0, '0'],
    [-1e-12, '0'],
    [-1.5e-7, '-0.00000015'],
    [1.5e21, '1500000000000000000000'],
    [-1e21, '-1000000000000000000000'],
    [1 / 3, '0.333333333'],
    [null, ''],
    [['a', null, 2], 'a, 2'],
    [{ a: 1 }, ''],
  ])('%j is "%s"', (value, text) => {
    expect(print(value)).toBe(text);
  });
});

describe('tidy', () => {
  it('rounds numbers at any depth', () => {
    expect(tidy({ a: [0.1 + 0.2, { b: -1e-12 }], c: 'x' })).toEqual({ a: [0.3, { b: 0 }], c: 'x' });
  });

  it.each([Number.MAX_SAFE_INTEGER, 1e300, 123456789012.345, 1234567890123456.5, 99999999.99])('keeps %d', (x) => {
    expect(tidy(x)).toBe(x);
  });
});

describe('parseNumber', () => {
  it.each<[string, string, number | null]>([
    ['1,234.5', 'en-US', 1234.5],
    [' - 1 200 ', 'en-US', -1200],
    ['.5', 'en-US', 0.5],
    ['007', 'en-US', 7],
    ['-0', 'en-US', 0],
    ['1,5', 'en-US', null],
    ['0,125', 'en-US', null],
    ['1234,567', 'en-US', null],
    ['1.2.3', 'en-US', null],
    ['1e3', 'en-US', null],
    ['-', 'en-US', null],
    ['.', 'en-US', null],
    ['9'.repeat(400), 'en-US', null],
    ['2,1', 'de', 2.1],
    ['1.050', 'de', 1050],
    ['1.05', 'de', null],
    ['1\u202f234,5', 'fr', 1234.5],
    [' 1 234,5 ', 'fr', 1234.5],
    ['12 34', 'fr', null],
    ['\u22125,5', 'sv', -5.5],
    ["1'234.5", 'de-CH', 1234.5],
    ['١٢٫٥', 'ar-EG', 12.5],
    ['１２．５', 'ja', 12.5],
  ])('"%s" in %s is %s', (text, locale, number) => {
    expect(parseNumber(text, locale)).toBe(number);
  });
});

describe('isDate', () => {
  it.each(['2024-02-29', '2000-02-29', '0001-01-01'])('accepts %s', (text) => {
    expect(isDate(text)).toBe(true);
  });

  it.each(['1900-02-29', '2026-04-31', '2026-13-01', '0000-01-01', '2026-1-1', '2026-01-01T00:00'])(
    'refuses %s',
    (text) => {
      expect(isDate(text)).toBe(false);
    },
  );
});
