import { expect, test } from 'vitest';
import { openFolder } from '../../../cli/journey-folder.ts';
import { compile } from '../../../engine/compiler/index.ts';
import { loadScenarios } from '../../../engine/compiler/source/index.ts';
import { playsOf } from '../../../engine/scenario/plays.ts';
import { choice, post, text } from '../harness.ts';
import { BOOLEAN, box, button, date, explored, inARow, number, object, option, rule, STRING } from './harness.ts';

test.each([
  'cli/scaffold',
  'tests/fixtures/callback',
  'tests/fixtures/surrounded',
  'tests/e2e/fixtures/behaviours',
  'tests/e2e/fixtures/gallery',
  'tests/e2e/fixtures/german',
  'tests/engine/compiler/hard-cases',
])('%s has every screen reached, and no false alarm', { timeout: 120_000 }, (folder) => {
  const { discoveries, missed, isCutShort } = explored(compile(openFolder(folder, { cwd: process.cwd() }).files));
  expect(discoveries.filter(({ kind }) => kind !== 'empty')).toEqual([]);
  expect(missed.filter((each) => /^(screen|dialog|row|call)/.test(each))).toEqual([]);
  expect(isCutShort).toBe(false);
});

test('the shop has every screen, dialog, row and call reached, and no discovery', { timeout: 600_000 }, () => {
  const { files } = openFolder('journeys/business-ordering', { cwd: process.cwd() });
  const scenarios = loadScenarios(files).flatMap(({ scenario }) => scenario ?? []);
  // Each play of a scenario takes one visit.
  const limit = scenarios.flatMap(playsOf).length + 450;
  const { discoveries, missed } = explored(compile(files), { limit, scenarios });
  expect(discoveries).toEqual([]);
  expect(missed.filter((each) => /^(screen|dialog|row|call)/.test(each))).toEqual([]);
});

const staying = (when) => [{ when, stay: 'No' }, { go: 'end' }];
const check = post('{{answers}}', { returns: object({ taken: BOOLEAN, status: STRING }), ok: "reply.status == 'OK'" });
const section = (id, blocks, more) => ({ type: 'section', id, title: id, blocks, ...more });
const LUHN =
  "sum(value.split('').map((digit, at) => at % 2 == 1 ? number(digit) : number(digit) * 2 - (number(digit) > 4 ? 9 : 0))) % 10 == 0";

test.each(
  Object.entries({
    'a stay that another answer gets past': inARow([{ blocks: [number('n')], next: staying('answers.n < 1234') }]),
    'a stay that two answers get past together': inARow([
      { blocks: [number('x', { max: 60 }), number('y', { max: 60 })], next: staying('answers.x + answers.y != 100') },
    ]),
    'arithmetic that only the very limit meets': inARow([
      { blocks: [number('n', { min: 1, max: 10, ...rule('value * 2 >= 20') })] },
    ]),
    'arithmetic that only a fraction meets': inARow([
      { blocks: [number('n', { min: 0, max: 10, ...rule('1 / value > 50') })] },
    ]),
    'a sum that a negative number gets past': inARow([{ blocks: [number('n')], next: staying('answers.n + 13 > 10') }]),
    'a sum that leaving a number out gets past': inARow([
      { blocks: [number('n', { min: 0, optional: true })], next: staying('answers.n + 13 > 10') },
    ]),
    'a stay that another reply gets past': inARow(
      [
        {
          blocks: [text('name')],
          submit: [{ call: 'check' }, { when: '!results.check.taken', stay: 'No', field: 'name' }],
        },
      ],
      { calls: { check } },
    ),
    'a stay that a button gets past': inARow(
      [{ blocks: [button('Agree', { set: 'vars.agreed', to: true })], next: staying('!vars.agreed') }],
      {
        vars: { agreed: { default: false } },
      },
    ),
    'a stay that a side trip gets past': inARow(
      [{ blocks: [{ type: 'link', label: 'Verify', go: 'verify' }], next: staying('!vars.verified') }],
      {
        vars: { verified: { default: false } },
        screens: {
          verify: { openWhen: 'true', blocks: [text('code')], submit: [{ set: 'vars.verified', to: true }], next: 'a' },
        },
      },
    ),
    'a screen that a button leads on from': inARow([
      { blocks: [box('x')] },
      {
        blocks: [{ ...button('Talk to us', { leave: 'https://help.example/' }), when: 'answers.x' }],
        next: staying('answers.x'),
      },
    ]),
    'a failed call that can be submitted again': inARow([{ submit: [{ call: 'check' }] }], {
      calls: {
        check: {
          ...check,
          onError: [{ when: 'calls.check.failures > 2 && calls.check.error.status == 409', notify: 'No' }],
        },
      },
    }),
    'a failed onEnter that a button repeats': inARow(
      [
        {
          onEnter: [{ call: 'slots' }],
          blocks: [
            { ...choice('radio', 'slot', []), options: { from: 'results.slots' } },
            { ...button('Reload', { call: 'slots' }), when: 'calls.slots.failed' },
          ],
        },
      ],
      {
        calls: {
          slots: {
            url: '/api/slots',
            returns: { type: 'array', items: STRING, minItems: 1 },
            onError: [{ log: 'noSlots' }],
          },
        },
      },
    ),
    'a choice that an answer on its screen opens': inARow([
      { blocks: [box('x'), choice('radio', 'c', [option('p', 'answers.x')])] },
    ]),
    'a reply to one section that blocks the next': inARow(
      [
        {
          blocks: [
            {
              type: 'sections',
              blocks: [
                section('one', [text('name')], { submit: [{ call: 'check' }] }),
                section('two', [choice('radio', 'c', [option('p', 'results.check.taken')])]),
              ],
            },
          ],
        },
      ],
      { calls: { check: { ...check, body: '{{answers.name}}' } } },
    ),
    'patterns, masks and check digits': inARow([
      {
        blocks: [
          text('post', { pattern: '^[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2}$' }),
          text('password', { pattern: '^(?=.*\\d)(?=.*[A-Z])(?=.*[a-z]).+$', minLength: 12 }),
          text('plate', { mask: 'AA-###', ...rule("value.startsWith('XY')") }),
          text('card', { pattern: '^\\d{16}$', ...rule(LUHN) }),
          { type: 'email', name: 'email', label: 'Email', ...rule("value.endsWith('@acme.example')") },
          { type: 'email', name: 'again', label: 'Again', ...rule('value == answers.email') },
        ],
      },
    ]),
    'the checksum functions': inARow([
      {
        blocks: [
          text('card', { digitsOnly: true, ...rule('between(value.length, 13, 19) && passesLuhn(value)') }),
          text('bank', rule('isRoutingNumber(value)')),
          text('tax', rule('digitsOf(value).length == 11')),
          text('pin', { digitsOnly: true, minLength: 4 }),
        ],
      },
    ]),
    'options that come as JSON inside text': inARow(
      [
        {
          onEnter: [{ call: 'days' }],
          blocks: [{ ...choice('radio', 'day', []), options: { from: 'parseJson(results.days.list)' } }],
        },
      ],
      {
        calls: {
          days: {
            url: '/api/days',
            returns: object({
              list: {
                ...STRING,
                contentMediaType: 'application/json',
                contentSchema: { type: 'array', items: STRING, minItems: 1 },
              },
            }),
          },
        },
      },
    ),
    'an age': inARow([{ blocks: [date('born', rule('yearsBetween(value, visit.today) >= 65'))] }]),
    'rows that must add up': inARow([
      {
        blocks: [{ type: 'repeat', name: 'rows', label: 'Rows', blocks: [number('share')] }],
        next: staying('answers.rows.length < 2 || sum(answers.rows.map(row => row.share)) != 100'),
      },
    ]),
    'several ticks': inARow([
      {
        blocks: [choice('checkboxes', 'c', ['p', 'q', 'r'])],
        next: staying("!answers.c.includes('r') || answers.c.length != 2"),
      },
    ]),
  }),
)('every branch is reached, with no alarm, past %s', (_, journey) => {
  expect(explored(journey)).toMatchObject({ found: [], missed: [] });
});

function large() {
  const fields = (id, before) => [
    choice('radio', `${id}.kind`, ['p', 'q', 'r']),
    number(`${id}.size`, { integer: true, min: 0, max: 1000 }),
    box(`${id}.more`),
    text(`${id}.detail`, { when: `answers.${id}.more && answers.${id}.size > 40` }),
    text(`${id}.code`, { pattern: '^\\d{5}$' }),
    date(`${id}.day`, { min: '{{visit.today}}' }),
    { type: 'email', name: `${id}.email`, label: 'Email' },
    text(`${id}.note`, { optional: true }),
    choice('select', `${id}.pick`, ['x', option('y', `answers.${before}.kind == 'r'`)]),
    number(`${id}.price`, rule(`value <= answers.${id}.size + 5`)),
  ];
  const screens = Array.from({ length: 20 }, (_, index) => {
    const skip = index < 18 ? [{ when: `answers.s${index}.kind == 'q'`, go: `s${index + 2}` }] : [];
    const next = [...skip, { go: index < 19 ? `s${index + 1}` : 'end' }];
    return [`s${index}`, { blocks: fields(`s${index}`, `s${Math.max(0, index - 3)}`), next }];
  });
  return { screens: { ...Object.fromEntries(screens), end: {} } };
}

test('twenty screens of ten fields are covered in a few visits for each branch', { timeout: 120_000 }, () => {
  const { found, missed, visits, targets } = explored(large());
  expect({ found, missed }).toEqual({ found: [], missed: [] });
  expect(visits).toBeLessThan(targets.length * 4);
});
