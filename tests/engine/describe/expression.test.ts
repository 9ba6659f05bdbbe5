import { expect, it } from 'vitest';
import { writeExpression } from '../../../engine/describe/expression.ts';
import { compiled, text } from '../harness.ts';

const { checkCondition } = compiled({
  config: { a: true, b: false, n: 1, list: [1], 'two words': 'x' },
  screens: { form: { blocks: [text('name')] } },
});

it.each([
  'config.n - (config.n - 1) == 1 - 2 - 3',
  '(config.n + 1) * -(config.n + 2) < -3',
  '!(config.a && config.b) && (config.a || config.b)',
  '(config.a && config.b) || (config.a ?? config.b)',
  '(config.a ? config.b : false) ? true : config.b ? false : true',
  "answers.name == 'it\\'s \"a\" \\\\ \\n'",
  "config['two words'].length > config.list[0]",
  'config.list.map(x => ({ a: x, b: [x, null] })).some((row, at) => row.a > at)',
  '(config.a ? config.list : []).includes(max(1, config.n))',
])('writes %s back as it was', (source) => {
  const { expr, problems } = checkCondition(source);
  expect(problems).toEqual([]);
  expect(writeExpression(expr)).toBe(source);
});
