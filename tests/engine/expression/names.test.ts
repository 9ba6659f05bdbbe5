import { describe, expect, it } from 'vitest';
import {
  compileExpression,
  compileTemplate,
  suggest,
  walk,
  type Names,
  type NameStep,
} from '../../../engine/expression/index.ts';
import { ANY, TEXT, typeOfValue } from '../../../engine/expression/types.ts';
import { ANY_NAME } from './support.ts';

const params = { call: 'save', address: { city: 'Leeds' } };

function recording(): { names: Names; paths: NameStep[][] } {
  const paths: NameStep[][] = [];
  const resolve: Names['resolve'] = (path) => {
    if (path[0].name === 'params')
      return { expr: { op: 'literal', value: params }, type: typeOfValue(params), used: 1 };
    paths.push(path);
    const taken = path.slice(1, 2).map(({ name }) => name);
    return { expr: { op: 'read', from: 'results', path: taken }, type: ANY, used: taken.length + 1 };
  };
  return { names: { resolve }, paths };
}

describe('the resolver', () => {
  it.each([
    ["a.b[0]['c']", ['a b 0 c']],
    ['a.b.trim().length', ['a b']],
    ['(a?.b).c', ['a b c']],
    ['a.b[i].c', ['i', 'a b']],
    ['results[params.call].ok', ['results save ok']],
    ['a.map(x => x.b + y.c)', ['a', 'y c']],
  ])('is given the constant paths of %s', (source, expected) => {
    const { names, paths } = recording();
    compileExpression(source, names);
    expect(paths.map((path) => path.map(({ name }) => name).join(' '))).toEqual(expected);
  });

  it('is given offsets into the whole template', () => {
    const { names, paths } = recording();
    compileTemplate('Hi {{ ab.c }}', names);
    expect(paths.flat()).toEqual([
      { name: 'ab', offset: 6, length: 2 },
      { name: 'c', offset: 9, length: 1 },
    ]);
  });

  it('leaves the steps that it did not use to be member reads', () => {
    expect(compileExpression('results.save.ok', recording().names).expr).toEqual({
      op: 'get',
      of: { op: 'read', from: 'results', path: ['save'] },
      key: { op: 'literal', value: 'ok' },
    });
  });

  it('has member reads on its literals folded', () => {
    expect(compileExpression('params.address.city', recording().names)).toEqual({
      expr: { op: 'literal', value: 'Leeds' },
      type: TEXT,
      problems: [],
    });
  });
});

describe('suggest', () => {
  it.each([
    ['reveiw', ' Did you mean "review"?'],
    ['PAYMENT', ' Did you mean "payment"?'],
    ['paymnts', ' Did you mean "payments"?'],
    ['address', ''],
  ])('%s', (name, advice) => {
    expect(suggest(name, ['payment', 'payments', 'review'])).toBe(advice);
  });
});

describe('walk', () => {
  it('visits every part, left to right', () => {
    const seen: string[] = [];
    const { expr } = compileTemplate('{{!a ? [b[c]] : [{ k: -d }]}} {{e.map(x => round(f) + g)}}', ANY_NAME);
    walk(expr, (part) => part.op === 'local' && seen.push(part.name));
    expect(seen.join('')).toBe('abcdefg');
  });
});
