import { describe, expect, it } from 'vitest';
import { compileTemplate, splitTemplate } from '../../../engine/expression/index.ts';
import type { Json } from '../../../engine/expression/json.ts';
import { DATE, listOf, NUMBER, objectOf, TEXT, typeOfOptions, type Type } from '../../../engine/expression/types.ts';
import { fill, marked, namesOf } from './support.ts';

const row = objectOf({ a: TEXT });
const names = namesOf({ n: NUMBER, row, rows: listOf(row) });

describe('a template', () => {
  it.each<[string, Json]>([
    ['', ''],
    ['{ a } }}', '{ a } }}'],
    ['{{n}}', 7.5],
    ['{{ missing }}', null],
    [' {{n}}', ' 7.5'],
    ['{{n}}{{missing}}', '7.5'],
    ["For {{['a', 'b']}}", 'For a, b'],
    ["{{'{{'}}x{{'\\'}}'}}", "{{x'}}"],
    ['{{{ a: { b: n }}}}', { a: { b: 7.5 } }],
    ['{"a":{{n}}}', '{"a":7.5}'],
    ["It's {{n}}, isn't it", "It's 7.5, isn't it"],
    ['<{{typed}}>', '<{{n}}>'],
  ])('%s gives %j', (template, result) => {
    expect(fill(template, { n: 7.5, typed: '{{n}}' })).toEqual(result);
  });

  it('is a literal without holes', () => {
    expect(compileTemplate('Hello', names)).toEqual({
      expr: { op: 'literal', value: 'Hello' },
      type: TEXT,
      problems: [],
    });
  });

  it('has the type of its only hole', () => {
    expect(compileTemplate('{{row}}', names)).toMatchObject({ type: row, problems: [] });
  });

  it.each<[string, string[][]]>([
    ['Hi {{row}}', [['type-mismatch', 'row']]],
    ['Hi {{rows}}', [['type-mismatch', 'rows']]],
    ['Hi {{ }}', [['expression-syntax', '{{ }}']]],
    ['Hi {{n}', [['expression-syntax', '{{']]],
    ["Hi {{'a}}", [['expression-syntax', "'"]]],
    [
      '{{n and {{nope}} {{n = 1}}',
      [
        ['expression-syntax', '{{'],
        ['unknown-name', 'nope'],
        ['expression-syntax', '='],
      ],
    ],
  ])('%s is refused at the place of each fault', (template, problems) => {
    expect(marked(template, compileTemplate(template, names))).toEqual(problems);
  });

  it.each<[string, Type, string[]]>([
    ['2024-02-29', DATE, []],
    ['2023-02-29', DATE, ['type-mismatch']],
    ['{{n}}-01-01', DATE, []],
    ['{{n}}', NUMBER, []],
    ['{{n}} GB', NUMBER, ['type-mismatch']],
    ['fax', typeOfOptions(['email']), ['unknown-option']],
  ])('%s is held to the type that is wanted', (template, wanted, rules) => {
    expect(compileTemplate(template, names, wanted).problems.map(({ rule }) => rule)).toEqual(rules);
  });
});

describe('splitTemplate', () => {
  it('gives text, and sources with their offsets', () => {
    expect(splitTemplate('{{a}}/x/{{ b }}').pieces).toEqual([
      { source: 'a', offset: 2 },
      { text: '/x/' },
      { source: ' b ', offset: 10 },
    ]);
  });
});
