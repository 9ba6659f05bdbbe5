import { expect, test } from 'vitest';
import { percent, plainText } from '../../../cli/funnel/wording.ts';
import { compiled, text } from '../../engine/harness.ts';

test.each([
  ['Hello, {{answers.name}}', 'Hello, …'],
  ['{{answers.name}}', undefined],
  ["{{answers.name == 'Ann' ? 'Welcome' : 'Sorry'}}", 'Sorry (wording varies)'],
])('the title %s is shown as %s', (title, shown) => {
  const { program } = compiled({
    screens: { ask: { blocks: [text('name')], next: 'done' }, done: { title } },
  }).journey!;
  expect(plainText(program, program.screens[1]!.title)).toBe(shown);
});

test('a share never rounds a few to none, or nearly all to all', () => {
  expect([0, 1, 999, 1000].map((part) => percent(part, 1000))).toEqual(['0%', '<1%', '>99%', '100%']);
});
