import { expect, test } from 'vitest';
import { filesFrom, lintJourney } from '../../../engine/compiler/index.ts';
import { button, compiled, form, group, lint, number, post, says, text, use, whole } from './harness.ts';

const SIZE = 1000;
const each = (size, entry) => Object.fromEntries(Array.from({ length: size }, (_, n) => entry(n)));

test('1,000 screens in a row, each typed and shown by the one before', () => {
  const screens = each(SIZE, (n) => [
    `s${n}`,
    {
      blocks: [
        {
          type: 'radio',
          name: `a${n}`,
          options: [{ value: n ? `{{values.v${n - 1}}}` : 1 }],
          when: n ? `values.v${n - 1} > 0` : 'true',
        },
      ],
      submit: [{ call: 'save' }],
      ...(n < SIZE - 1 && { next: `s${n + 1}` }),
    },
  ]);
  const values = Object.fromEntries(
    Object.entries(each(SIZE, (n) => [`v${n}`, `{{answers.a${n}${n ? ` ?? values.v${n - 1}` : ''}}}`])).reverse(),
  );
  const { journey, types } = compiled({ screens, values, calls: { save: post('{{answers}}') } });
  expect(journey.program.screens.at(-1).step).toBe('s999');
  expect(types.values.v999.kind).toBe('number');
});

test('a cycle through 5,000 values is one finding, with a short message', () => {
  const findings = lint({ values: each(5000, (n) => [`v${n}`, `{{values.v${(n + 1) % 5000}}}`]) });
  expect(findings).toMatchObject([
    { rule: 'cycle', message: expect.stringContaining('v0 → v1 → v2 → v3 → v4 → v5 → … → v4995') },
  ]);
});

test('values that each read the one before twice are not written out', () => {
  const values = each(200, (n) => [
    `v${n}`,
    n ? `{{values.v${n - 1} && !values.v${n - 1} == false}}` : '{{answers.n > 1}}',
  ]);
  const blocks = [number('n'), text('x', { when: 'values.v199' }), text('x', { when: '!values.v199' })];
  expect(lint(form(blocks, { values }, { submit: [{ log: 'sent', data: '{{values.v199}}' }] }))).toEqual([]);
});

test.each([
  [
    'named actions',
    form([button({ run: 'n0' })], {
      actions: each(40, (n) => [`n${n}`, n < 39 ? [{ run: `n${n + 1}` }, { run: `n${n + 1}` }] : []]),
    }),
  ],
  [
    'parts',
    form([use('n0')], {
      parts: each(30, (n) => [`n${n}`, { blocks: n < 29 ? [use(`n${n + 1}`), use(`n${n + 1}`)] : [says('A')] }]),
    }),
  ],
])('%s that double at each level stop at the limit', (_, journey) => {
  expect(lint(journey)).toMatchObject([{ rule: 'size-limit', message: expect.stringContaining('limit of 200,000') }]);
});

test('a long chain of parts stops at the limit of depth', () => {
  const parts = each(SIZE, (n) => [`n${n}`, { blocks: [group([use(`n${(n + 1) % SIZE}`)])] }]);
  expect(lint(form([use('n0')], { parts }))).toMatchObject([
    { rule: 'size-limit', message: expect.stringContaining('limit of 64') },
  ]);
});

test('paths are followed across 150 branches', () => {
  const asked = (name) => number(name, { label: 'A' });
  const forks = each(150, (n) => [
    `s${n}`,
    {
      blocks: [
        asked(`a${n}`),
        says(n ? `{{answers.a0}} {{answers.b${n - 1}}}` : 'A', { when: `answers.a${Math.max(0, n - 1)} > 9` }),
      ],
      next: [{ when: `answers.a${n} > 5`, go: `t${n}` }, { go: `s${n + 1}` }],
    },
  ]);
  const branches = each(150, (n) => [`t${n}`, { blocks: [asked(`b${n}`)], next: `s${n + 1}` }]);
  const screens = { ...forks, ...branches, s150: { title: '{{answers.b0}}' } };
  expect(lintJourney(filesFrom(whole({ screens })))).toMatchObject([
    { message: expect.stringContaining('"b0" may be unanswered') },
  ]);
});
