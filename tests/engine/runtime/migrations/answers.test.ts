import { describe, expect, it } from 'vitest';
import { migrateAnswers, migrateName } from '../../../../engine/runtime/migrations/answers.ts';

const blank = { drop: [], rename: {}, map: [], askAgain: [], renameSteps: {} };
const programOf = (...migrations) => ({
  migrations: migrations.map((each, at) => ({ ...blank, version: at + 2, ...each })),
});
const map = (name, ...pairs) => ({ map: [{ name, pairs: pairs.map(([from, to]) => ({ from, to })) }] });
const some = (value, quantity) => ({ value, quantity });

describe('migrateAnswers', () => {
  it.each([
    ['a move into a group', { rename: { a: 'g.a' } }, { a: 1, g: { b: 2 } }, { g: { a: 1, b: 2 } }],
    ['a move that empties a group', { rename: { 'g.a': 'a' } }, { g: { a: 1 } }, { a: 1 }],
    ['an answer that becomes a group', { rename: { a: 'a.home' } }, { a: 1 }, { a: { home: 1 } }],
    ['a swap', { rename: { a: 'b', b: 'a' } }, { a: 1, b: 2 }, { a: 2, b: 1 }],
    ['a chain', { rename: { a: 'b', b: 'c' } }, { a: 1, b: 2 }, { b: 1, c: 2 }],
    ['a name that only begins alike', { rename: { a: 'b' } }, { ab: 1 }, { ab: 1 }],
    ['a dropped name that another takes', { drop: ['a'], rename: { b: 'a' } }, { a: 1 }, {}],
    ['a group less one answer', { rename: { g: 'h' }, drop: ['g.a'] }, { g: { a: 1, b: 2 } }, { h: { b: 2 } }],
    ['one answer out of a dropped group', { drop: ['g'], rename: { 'g.a': 'a' } }, { g: { a: 1, b: 2 } }, { a: 1 }],
    ['rows', { rename: { r: 'g.s', 'r.a': 'g.s.b' } }, { r: [{ a: 1, c: 2 }, {}] }, { g: { s: [{ b: 1, c: 2 }, {}] } }],
    [
      'a value in rows of rows',
      map('r.s.a', [1, 2]),
      { r: [{ s: [{ a: 1 }, { a: 3 }] }] },
      { r: [{ s: [{ a: 2 }, { a: 3 }] }] },
    ],
    ['a value under its new name', { rename: { a: 'b' }, ...map('b', [false, 'no']) }, { a: false }, { b: 'no' }],
    ['values that swap', map('a', [1, 2], [2, 1]), { a: [1, 2, '1'] }, { a: [2, 1, '1'] }],
    ['chosen values that merge', map('a', ['x', 'z'], ['y', null]), { a: ['x', 'y', 'z'] }, { a: ['z'] }],
    ['quantities that merge', map('a', ['x', 'z']), { a: [some('x', 1), some('z', 2)] }, { a: [some('z', 3)] }],
    ['one choice that becomes a list', map('a', ['x', ['x']]), { a: 'x' }, { a: ['x'] }],
    ['an object', map('a', [{ id: 1 }, { id: 2 }]), { a: { id: 1 } }, { a: { id: 2 } }],
    ['a grid', map('g.*', ['ok', 'fair'], ['na', null]), { g: { a: 'ok', b: 'na' } }, { g: { a: 'fair' } }],
    ['a question that is asked again', { askAgain: ['r.a', 'b'] }, { r: [{ a: 1 }], b: 1 }, { r: [{}] }],
  ])('brings forward %s, and leaves what it was given alone', (_, migration, answers, expected) => {
    const given = structuredClone(answers);
    expect(migrateAnswers(programOf(migration), 1, given)).toEqual(expected);
    expect(given).toEqual(answers);
  });

  it('applies only the versions after the one given', () => {
    const program = programOf({ rename: { a: 'b' } }, { rename: { b: 'c' } });
    const from = (version) => migrateAnswers(program, version, { a: 1 });
    expect([from(1), from(2), from(9)]).toEqual([{ c: 1 }, { a: 1 }, { a: 1 }]);
  });

  it('takes answers of any shape, and no key reaches a prototype', () => {
    const program = programOf({ rename: { a: 'g.a', 'r.a': 'r.b' }, ...map('r.b', [1, 2]) });
    const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
    const text = `{"__proto__":{"x":1},"constructor":1,"a":1,"g":7,"r":[null,3,{"a":1,"__proto__":{"x":1}},${deep}],"g.a":2}`;
    const { r, ...rest } = migrateAnswers(program, 1, JSON.parse(text));
    expect(JSON.stringify([rest, r.slice(0, 3)])).toBe('[{"g":{"a":1},"g.a":2},[null,3,{"b":2}]]');
    expect([rest.x, r[2].x, {}.x]).toEqual([undefined, undefined, undefined]);
  });
});

describe('migrateName', () => {
  const program = programOf({ rename: { r: 'g.rows', 'r.s': 'g.rows.t' }, drop: ['r.fax'] }, { rename: { g: 'h' } });

  it.each([
    ['r.0.s.12.name', 'h.rows.0.t.12.name'],
    ['r.3', 'h.rows.3'],
    ['r.0.fax', undefined],
    ['toString', 'toString'],
  ])('gives %s as %s', (name, now) => expect(migrateName(program, 1, name)).toBe(now));
});
