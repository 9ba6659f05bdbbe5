import { describe, expect, it } from 'vitest';
import { compileCondition, compileExpression } from '../../../engine/expression/index.ts';
import {
  ANY,
  BOOLEAN,
  DATE,
  describeType,
  listOf,
  NUMBER,
  objectOf,
  TEXT,
  typeOfOptions,
  typeOfValue,
} from '../../../engine/expression/types.ts';
import { marked, namesOf } from './support.ts';

const by = typeOfOptions(['email', 'phone']);
const names = namesOf({
  n: NUMBER,
  name: TEXT,
  ok: BOOLEAN,
  born: DATE,
  any: ANY,
  by,
  stars: typeOfOptions([1, 2, 3]),
  extras: listOf(typeOfOptions(['typo', 'backup'])),
  rows: listOf(objectOf({ price: NUMBER, label: TEXT })),
  answers: objectOf({ contact: objectOf({ by }), new: BOOLEAN, or: TEXT }),
  config: typeOfValue({ rates: { email: 1, phone: 2 }, mode: 'a', later: null, none: [], open: {} }),
});

describe('a correct expression', () => {
  it.each([
    ['rows.concat([])[0].price', 'a number'],
    ['(rows ?? []).map(row => row.label)', 'a list of texts'],
    ['[].concat(rows).map(package => package.price)', 'a list of numbers'],
    ['n ?? 0', 'a number'],
    ["ok ? 'a' : null", 'text'],
    ["n ?? 'not given'", 'any value'],
    ["'Sites: ' + (n ?? 'none')", 'text'],
    ['(ok ? { x: 1 } : { y: born }).y', 'a date'],
    ['(answers.contact ?? {}).by', 'text'],
    ['config.rates[by] * 2', 'a number'],
    ["config.mode == 'b'", 'true or false'],
    ['config.later.x.trim()', 'text'],
    ['config.none.some(x => x.y > 1) && config.open.z', 'true or false'],
    ["n + ' items'", 'text'],
    ['any + 1', 'any value'],
    ['null + 1', 'a number'],
    ["any.slice(1).includes('a')", 'true or false'],
    ["(by ?? 'none') == 'none'", 'true or false'],
    ["by.toUpperCase() == 'EMAIL' || by > 'f' || by.startsWith('e') || by == name", 'true or false'],
    ["extras.concat(['other']).includes('other')", 'true or false'],
    ["['email'].includes(by) && stars > 0 && stars + 1 == 4", 'true or false'],
    ["born < '2008-02-29' && born != name && born != null", 'true or false'],
    ["born ?? 'unknown'", 'text'],
    ['born.slice(0, 4)', 'text'],
    ['addDays(name, 1)', 'a date'],
    ['groupBy(rows, row => row.label)[0].items[n].price', 'a number'],
    ['sortBy(rows, row => row.price).flatMap(row => [row.label])', 'a list of texts'],
    ['min(rows.map(row => row.price))', 'a number'],
    ['rows.map(n => n.label)', 'a list of texts'],
    ["answers.new && answers.or == 'a = b and ‘c’ `d` {{e}}'", 'true or false'],
    ['{ not: 1, n }.n', 'a number'],
    ["[1, 'a']", 'a list'],
  ])('%s is %s', (source, words) => {
    const { type, problems } = compileExpression(source, names);
    expect(problems).toEqual([]);
    expect(describeType(type)).toBe(words);
  });
});

function refuses(rule: string, cases: [source: string, place: string, advice: string][]) {
  it.each(cases)('%s', (source, place, advice) => {
    const compiled = compileExpression(source, names);
    expect(marked(source, compiled)).toEqual([[rule, place]]);
    expect(compiled.problems[0].message).toContain(advice);
  });
}

describe('unknown names', () => {
  refuses('unknown-name', [
    ['nope.a + 1 > 2', 'nope', 'Unknown name'],
    ['answers.contcat.by', 'contcat', 'Did you mean "contact"?'],
    ["config.rates['fax']", "'fax'", 'It has "email", "phone".'],
    ['answers.toString', 'toString', 'has no "toString"'],
    ['rows.price', 'price', '.map(x => x.price)'],
    ['rows.lenght', 'lenght', 'Did you mean "length"?'],
    ['rows[-1]', '-1', 'count from 0'],
    ['rows.map(row => row.prise)', 'prise', 'Did you mean "price"?'],
    ['name.trim', 'trim', 'needs brackets'],
    ['name.toUppercase()', 'toUppercase', 'Did you mean "toUpperCase"?'],
    ['n.toFixed(2)', 'toFixed', 'formatNumber'],
    ['rows.sum()', 'sum', 'sum(list)'],
    ['roundup(n)', 'roundup', 'Did you mean "roundUp"?'],
    ['trim(name)', 'trim', 'value.trim()'],
    ['Math.round(n)', 'Math', 'round(x, places?)'],
    ['n == undefined', 'undefined', 'null'],
    ['any.__proto__', '__proto__', 'cannot be used'],
    ["any['constructor']", "'constructor'", 'cannot be used'],
    ['any.constructor()', 'constructor', 'no method'],
    ['{ __proto__: any }', '__proto__', 'cannot be used'],
  ]);
});

describe('unknown options', () => {
  refuses('unknown-option', [
    ["answers.contact.by == 'emial'", "'emial'", 'Did you mean "email"?'],
    ["'fax' != by", "'fax'", '("email", "phone")'],
    ["by == ''", "''", 'unanswered is null'],
    ["extras.includes('tpyo')", "'tpyo'", 'Did you mean "typo"?'],
    ["extras.some(x => x == 'bakup')", "'bakup'", 'Did you mean "backup"?'],
    ["['email', 'phnoe'].includes(by)", "'phnoe'", 'Did you mean "phone"?'],
    ['stars == 4', '4', '(1, 2, 3)'],
    ["formatDate(born, 'lnog')", "'lnog'", 'Did you mean "long"?'],
  ]);
});

describe('type mismatches', () => {
  refuses('type-mismatch', [
    ["n == '5'", "'5'", 'Remove the quotes.'],
    ["ok == 'true'", "'true'", 'without quotes'],
    ["extras == 'typo'", "'typo'", '.includes'],
    ['extras.includes(1)', '1', 'Each item of extras is text'],
    ['name > 5', 'name', 'number(…)'],
    ['ok > 1', 'ok', 'needs a number'],
    ['1 < n < 5', '1 < n', '&&'],
    ['name * 2', 'name', 'name is text'],
    ['ok + 1', 'ok', 'true or false'],
    ["'a' + answers", 'answers', 'cannot be printed'],
    ["rows.join(', ')", 'rows', 'cannot be printed'],
    ['rows + rows', 'rows', 'concat'],
    ['born + 1', 'born', 'addDays'],
    ["born > '2023-02-29'", "'2023-02-29'", 'not a real date'],
    ["born == '1/2/2026'", "'1/2/2026'", 'YYYY-MM-DD'],
    ["addDays('soon', 1)", "'soon'", 'not a real date'],
    ['born > 2026-10-10', '2026-10-10', 'in quotes'],
    ['n && ok', 'n', 'n > 0'],
    ["!by == 'email'", 'by', 'by != null'],
    ['rows ? 1 : 2', 'rows', 'rows.length > 0'],
    ['rows.filter(row => row.label)', 'row.label', 'true or false'],
    ["name || 'none'", "'none'", '??'],
    ['n ?? 0 > 5', 'n ?? 0 > 5', 'brackets'],
    ["(n ?? 'none') * 2", "(n ?? 'none')", 'can be text'],
    ['rows ?? 0', '0', 'same kind'],
    ['rows[name]', 'name', 'needs a number'],
    ['n.trim()', 'trim', 'n is a number'],
    ['round()', 'round', 'takes 1 or 2 arguments, but is given 0'],
    ['name.trim(1)', 'trim', 'takes 0 arguments'],
    ['sum(rows)', 'rows', 'needs a list of numbers, but rows is a list of objects'],
    ['rows.map(price)', 'price', 'needs an arrow function'],
    ['round(x => x)', 'x => x', 'not an arrow function'],
    ['sortBy(rows, row => row)', 'row', 'Sorting needs'],
  ]);
});

describe('syntax outside the language', () => {
  refuses('expression-syntax', [
    ['', '', 'empty'],
    ['ok && n = 1', '=', '=='],
    ['n += 1', '+=', '"set"'],
    ['ok and ok', 'and', '&&'],
    ['ok OR ok', 'OR', '||'],
    ['not(ok)', 'not', '!'],
    ['n <> 1', '<>', '!='],
    ['answers.n => 1', '=>', '>='],
    ['n => 1', 'n => 1', '>='],
    ['by == ‘email’', '‘email’', 'curly quotes'],
    ['{{ n > 1 }}', '{{ n > 1 }}', 'needs no {{ }}'],
    ['`a ${n}`', '`a ${n}`', 'Backticks'],
    ["name == 'a", "'", 'no closing quote'],
    ['n >  ', '>', 'stops too soon'],
    ['n 5', '5', 'not expected'],
    ['n; n', ';', 'not expected'],
    ['n // note', '// note', 'comment'],
    ['ok ?? ok || ok', '|', 'brackets'],
    ['n > 1,000', 'n > 1,000', 'comma'],
    ['n == 010', '010', 'leading zero'],
    ['1n', '1n', 'plain digits'],
    ['1e999', '1e999', 'too large'],
    ['/a/.includes(name)', '/a/', 'Patterns'],
    ['new Date()', 'new Date()', 'visit.today'],
    ['this.n', 'this', '"value"'],
    ['[...rows]', '...rows', 'concat'],
    ['{ ...answers }', '...answers', 'not available'],
    ['max(...extras)', '...extras', 'take a list'],
    ['[1, , 2]', '[1, , 2]', 'gap'],
    ['{ [name]: 1 }', 'name', 'fixed name'],
    ['{ a: 1, a: 2 }', 'a', 'already has'],
    ['rows.map(row => { return 1 })', '{ return 1 }', 'one expression'],
    ['rows.map(({ price }) => price)', '({ price }) => price', 'names the item'],
    ['n ** 2', 'n ** 2', 'not available'],
    ['ok & ok', 'ok & ok', '&&'],
    ['typeof n', 'typeof n', 'not available'],
    ["any['trim']()", "any['trim']", 'named function'],
    ["import('x')", "import('x')", 'not available'],
  ]);
});

describe('faults', () => {
  it('are all reported when they are separate, in source order', () => {
    const source = "nope > 1 && by == 'fax' && rond(name * 2) > 0";
    expect(compileExpression(source, names).problems.map(({ rule, offset }) => [rule, offset])).toEqual([
      ['unknown-name', 0],
      ['unknown-option', 18],
      ['unknown-name', 27],
      ['type-mismatch', 32],
    ]);
  });

  it('leave a null of any type', () => {
    expect(compileExpression('name * 2', names)).toMatchObject({ expr: { op: 'literal', value: null }, type: ANY });
  });
});

describe('a condition', () => {
  it.each(['ok', 'any', 'null', 'n > 0'])('may be %s', (source) => {
    expect(compileCondition(source, names)).toMatchObject({ type: BOOLEAN, problems: [] });
  });

  it.each([
    ['n', 'n > 0'],
    ['name', 'name != null'],
    ['n ?? false', 'can be a number'],
  ])('may not be %s', (source, advice) => {
    expect(compileCondition(source, names).problems).toMatchObject([
      { rule: 'type-mismatch', message: expect.stringContaining(advice) },
    ]);
  });
});
