import { expect, test } from 'vitest';
import { excerpt } from '../../cli/report/excerpt.ts';

const mark = (text: string, word: string) =>
  excerpt(text, { line: 12, column: text.indexOf(word) + 1, length: word.length }).split('\n');

test('carets line up after tabs', () => {
  expect(mark('\t\t"a":\tbad', 'bad')).toEqual(['  12 |     "a":  bad', '     |           ^^^', '']);
});

test('carets line up after wide and combined characters', () => {
  expect(mark('名前🙂e\u0301 bad', 'bad')[1]).toBe(`     | ${' '.repeat(8)}^^^`);
});

test('a long line is cut to a window around the fault', () => {
  const [line = '', carets = ''] = mark(`${'x'.repeat(5000)}bad${'y'.repeat(5000)}`, 'bad');
  expect(line).toBe(`  12 | …${'x'.repeat(40)}bad${'y'.repeat(57)}…`);
  expect(carets.indexOf('^^^')).toBe(line.indexOf('bad'));
});

test('a control character is not sent to the terminal', () => {
  expect(mark('\u001b[2J bad', 'bad')[0]).toBe('  12 | \uFFFD[2J bad');
});
