import { describe, expect, it } from 'vitest';
import { compileExpression, compileTemplate } from '../../../engine/expression/index.ts';
import type { Json } from '../../../engine/expression/json.ts';
import { ANY_NAME, fill, run } from './support.ts';

const NESTINGS = [
  ['(', ')'],
  ['[', ']'],
  ['{a:', '}'],
  ['abs(', ')'],
  ['a[', ']'],
  ['!', ''],
  ['a?', ':a'],
  ['a.map(x=>', ')'],
];

describe('length', () => {
  it('may be 4,000 characters', () => {
    expect(run(`'${'a'.repeat(3998)}'`)).toHaveLength(3998);
  });

  it('is refused beyond that, naming the limit', () => {
    const problems = [{ rule: 'size-limit', message: expect.stringContaining('4,000') }];
    expect(compileExpression('a'.repeat(4001), ANY_NAME).problems).toMatchObject(problems);
    expect(compileTemplate(`{{${'a'.repeat(9000)}}}`, ANY_NAME).problems).toMatchObject(problems);
  });

  it("does not count a template's text", () => {
    expect(fill(`${'a'.repeat(9000)}{{1}}`)).toHaveLength(9001);
  });
});

describe('nesting', () => {
  it.each(NESTINGS)('of %s may be 64 deep', (open, close) => {
    expect(compileExpression(`${open.repeat(64)}a${close.repeat(64)}`, ANY_NAME).problems).toEqual([]);
  });

  it.each(NESTINGS)('of %s is refused beyond that, naming the limit', (open, close) => {
    expect(compileExpression(`${open.repeat(65)}a${close.repeat(65)}`, ANY_NAME).problems).toMatchObject([
      { rule: 'size-limit', message: expect.stringContaining('64') },
    ]);
  });

  it.each<[string, string, Json]>([
    ['1+', '1', 2000],
    ['-1+', '1', -1332],
    ['!t||', 't', true],
    ['a??', '1', 1],
    ['a?1:', '2', 2],
    ['a.', 'a', null],
  ])('does not count a flat chain of %s', (link, last, result) => {
    expect(run(link.repeat(Math.floor(3999 / link.length)) + last, { t: true })).toBe(result);
  });

  it('does not count a chain of methods', () => {
    expect(run(`' a'${'.trim()'.repeat(570)}`)).toBe('a');
  });

  it.each(['(', '!', 'x=>', 'new ', 'typeof ', 'a**', 'a.b().', 'a,', 'x=>{if(a)'])(
    'overflows nothing with %s',
    (link) => {
      const source = `${link.repeat(Math.floor(3999 / link.length))}a`;
      expect(compileExpression(source, ANY_NAME).problems).not.toEqual([]);
    },
  );
});
