import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesFrom, lintJourney } from '../../../engine/compiler/index.ts';
import { RULES } from '../../../engine/compiler/rules/index.ts';
import { button, form, group, lint, lookup, number, post, radio, says, text, use } from './harness.ts';

const rulesOf = (journey) => lint(journey).map(({ rule }) => rule);

test('faults of every layer come in one run, in the order of their places', () => {
  const files = { 'calls/send.json': post('{{answers.nmae}}') };
  const blocks = [text('name', { lable: 'A' }), number('n', { min: 2, max: 1 }), says('{{1 +}}')];
  const findings = lint({ screens: { a: { blocks, submit: [{ call: 'send' }] }, lost: {} }, files });
  expect(findings.map(({ file, rule }) => `${file} ${rule}`)).toEqual([
    'calls/send.json unknown-name',
    'journey.json unknown-key',
    'journey.json impossible-limits',
    'journey.json expression-syntax',
    'journey.json unreachable-screen',
  ]);
});

test('a fault in a part is reported once, however often the part is used', () => {
  expect(rulesOf(form([use('p', 'a'), use('p', 'b')], { parts: { p: { blocks: [says('{{config.x}}')] } } }))).toEqual([
    'unknown-name',
  ]);
});

test.each([
  ['a block of an unknown type', form([{ type: 'slider', name: 'n' }, says('{{answers.n + 1}}')])],
  ['a container of an unknown type', form([{ type: 'zzz', blocks: [number('n')] }, says('{{answers.n}}')])],
  ['a field with no name', form([{ type: 'text' }, says('{{answers.n}}')])],
  ['blocks that are not a list', form([group(text('n')), says('{{answers.n}}')])],
  [
    'options that are not a list',
    form([{ type: 'radio', name: 'k', options: 'a' }, says('A', { when: "answers.k == 'a'" })]),
  ],
  ['an option with no value', form([{ type: 'radio', name: 'k', options: [{ label: 'A' }], default: 'a' }])],
  ['a condition that is not text', form([text('x', { when: 1 }), text('x', { when: 'visit.id == null' })])],
  ['a next that is a number', { screens: { a: { next: 1 }, b: {} } }],
  ['a row that is not an object', { screens: { a: { next: ['b', { go: 'c' }] }, b: {}, c: {} } }],
  ['a call that is not an object', form([button({ call: 'c' }), says('{{results.c.x}}')], { calls: { c: '/url' } })],
  ['a variable with no default', form([says('{{vars.v.x}}')], { vars: { v: {} } })],
  ['calls that are a list', form([button({ call: 'c' })], { calls: [{ id: 'c', url: '/' }] })],
  ['values that are text', form([says('{{values.v}}')], { values: 'v' })],
  [
    'a screen that is not JSON',
    { screens: { a: { next: 'b' }, c: { blocks: [says('{{answers.n}}')] } }, files: { 'screens/b.json': '' } },
  ],
  [
    'a part that is not JSON',
    form([use('p', 'a'), says('{{answers.a.n}} {{results.a.find}}')], { files: { 'parts/p.json': '' } }),
  ],
  [
    'an unknown name in a condition',
    form([radio('k', ['a']), text('x', { when: 'answers.kk == 1' }), text('x', { when: "answers.k == 'a'" })]),
  ],
  [
    'an unknown name in a value',
    { values: { v: '{{config.x}}', w: { first: [{ when: 'values.v', value: 1 }, { value: 2 }] } } },
  ],
  ['a dialog that is not JSON', form([button({ open: 'd' })], { files: { 'dialogs/d.json': '' } })],
  ['a shell that is not JSON', form([button({ chat: true }, { open: 'cart' })], { files: { 'shell.json': '' } })],
  ['a timer that is not an object', { shell: { idle: [5] } }],
  ['a rule of a screen that is not an object', form([], {}, { rules: ['answers.a'] })],
  ['a stage that is not an object', form([{ type: 'stepper', steps: ['Pay'] }])],
])('%s causes no further finding', (_, journey) => {
  expect(lint(journey)).toHaveLength(1);
});

test.each([
  ['chat without a widget', form([button({ chat: true })]), 'missing-key', 'under "chat" in the shell'],
  [
    'the look of an icon without one',
    form([{ ...button({ print: true }), look: 'icon' }]),
    'missing-key',
    'Add "icon"',
  ],
  [
    'mustChoose without freeText',
    form([lookup('a', 'find', { mustChoose: true })], { calls: { find: { url: '/' } } }),
    'missing-key',
    'Add "freeText"',
  ],
  ['a shell in two places', { shell: {}, files: { 'shell.json': {} } }, 'duplicate-key', 'also in journey.json'],
  ['a shell in a file of another name', { files: { 'Shell.jsonc': {} } }, 'unread-file', 'Rename it "shell.json"'],
])('%s is an error', (_, journey, rule, words) => {
  expect(lint(journey)).toMatchObject([{ rule, severity: 'error', message: expect.stringContaining(words) }]);
});

test('no change to a sound journey stops the check, or gives an unregistered rule', () => {
  const read = (file) => JSON.parse(readFileSync(new URL(`hard-cases/${file}.json`, import.meta.url), 'utf8'));
  const sound = { ...read('journey'), parts: { address: read('parts/address'), checkout: read('parts/checkout') } };
  const placesIn = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
      : [];
  const place = fc.nat(placesIn(sound).length - 1);
  const change = fc.tuple(place, place, fc.constantFrom('copy', 'copy', 'remove', null, 0, '', '{{', [], {}));
  const known = RULES.map(({ id }) => id).filter((id) => id !== 'internal-error');
  const property = fc.property(fc.array(change, { minLength: 1, maxLength: 12 }), (changes) => {
    const journey = structuredClone(sound);
    const places = placesIn(journey);
    for (const [to, from, how] of changes) {
      const [[holder, key], [other, otherKey]] = [places[to], places[from]];
      holder[key] = how === 'remove' ? undefined : structuredClone(how === 'copy' ? other[otherKey] : how);
    }
    expect(lintJourney(filesFrom({ 'journey.json': journey })).filter(({ rule }) => !known.includes(rule))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a journey with every key of the format, and no name that exists, is checked to its end', () => {
  const findings = lintJourney(filesFrom({ 'journey.json': readFileSync('tests/fixtures/every-key.json', 'utf8') }));
  const rules = new Set(findings.map(({ rule }) => rule));
  expect(rules).toContain('unknown-name');
  expect(rules).not.toContain('internal-error');
});

test('a file that is only warned of hides no error', () => {
  expect(rulesOf({ screens: { a: { next: 'b' } }, files: { 'screens/b.txt': '{}' } })).toContain('unknown-name');
});

test('a part that nothing uses hides no error', () => {
  const screens = { a: { title: '{{answers.x}}', next: 'b' }, b: { blocks: [text('x')] } };
  expect(rulesOf({ screens, parts: { idle: { blocks: [text('{{params.name}}')] } } })).toEqual(['read-before-asked']);
});
