import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patternFault, strictPattern } from '../../../engine/compiler/analysis/patterns.ts';
import { compiled, form, lint, text } from './harness.ts';

test.each([
  ['^\\d{3}\\-\\d{2}$', '123-45', '12345'],
  ['^[\\w-.]+$', 'a-b.c', 'a,b'],
  ['^[+-\\d]+$', '+1-2', '1,2'],
  ['^\\#\\d\\ \\@[\\_\\-\\:]$', '#1 @-', '#1 @A'],
  ['^\\p{L}+\\-[\\p{L}-.]$', 'Zoë-é', 'p{L}-a'],
  ['^{a]}$', '{a]}', 'a'],
])('the pattern %s has its usual meaning', (pattern, good, bad) => {
  const { journey } = compiled(form([text('a', { pattern })]));
  expect([good, bad].map((answer) => journey.validator(0)(answer))).toEqual([true, false]);
  const inSchema = journey.program.screens[0].form.schema.properties.a.pattern;
  expect(new RegExp(inSchema, 'u').test(good)).toBe(true);
});

test.each([
  ['{{config.code}}', 'template'],
  ['\\A\\d+\\Z', 'not a regular expression'],
  ['^a{,3}$', 'not a regular expression'],
])('the pattern %s is refused, with the cause', (pattern, cause) => {
  expect(lint(form([text('a', { pattern })]))).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test('an accepted pattern matches what it does outside unicode mode', () => {
  const from = (pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 7 });
  const patterns = from(['[', ']', '-', '\\-', '\\w', '\\#', '.', 'a', '#', '+', '}', '^']);
  const property = fc.property(patterns, from(['a', '-', '#', '.', ']', ',']), (pattern, answer) => {
    fc.pre(patternFault(pattern) === undefined);
    expect(new RegExp(strictPattern(pattern), 'u').test(answer)).toBe(new RegExp(pattern).test(answer));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
