import { describe, expect, test } from 'vitest';
import { applied } from '../../../engine/compiler/fixes/apply.ts';
import { filesFrom, lintJourney, mendJourney } from '../../../engine/compiler/index.ts';
import { box, form, number, radio, says, text, use, whole } from './harness.ts';
import { shop } from './shop-api.ts';

const MAIN = 'journey.json';
const FIELDS = [
  radio('plan', ['basic', 'a or b']),
  number('staff'),
  box('agreed'),
  text('payer'),
  text('line1'),
  text('contact.email'),
];
const KNOWN = { vars: { seen: { default: 0 } }, values: { fee: 1 } };
const shownIf = (when) => form([...FIELDS, says('A', { when })], KNOWN);
const saying = (words) => form([...FIELDS, says(words)], KNOWN);
const filesOf = (journey) => filesFrom(whole(journey));
const mended = (journey) => mendJourney(filesOf(journey)).contents.get(MAIN);
const textOf = (journey) => filesOf(journey).read(MAIN);

/** The file of a second screen, once mended. */
function mendedScreen(content) {
  const files = filesOf({ screens: { a: { next: 'b' } }, files: { 'screens/b.json': content } });
  return mendJourney(files).contents.get('screens/b.json');
}

describe('a condition', () => {
  test.each([
    ["answers.plan = 'basic'", "answers.plan == 'basic'"],
    ['vars.seen = 1', 'vars.seen == 1'],
    [
      "answers.agreed AND answers.staff=1 or answers.plan <> 'a or b'",
      "answers.agreed && answers.staff==1 || answers.plan != 'a or b'",
    ],
    ['answers.staff ≥ 1 and answers.staff =< 9', 'answers.staff >= 1 && answers.staff <= 9'],
    ['not answers.agreed and not (answers.staff > 1)', '!answers.agreed && !(answers.staff > 1)'],
    ["not answers.payer.includes('a')", "!answers.payer.includes('a')"],
    ['answers.plan == ‘basic’ || answers.payer == “x”', "answers.plan == 'basic' || answers.payer == 'x'"],
    ['{{ answers.staff = 1 }}', 'answers.staff == 1'],
    ['{{answers.staff + 1}} * 2 > {{values.fee}}', '(answers.staff + 1) * 2 > values.fee'],
    ['answers.payer = "\\"" and answers.Plan = "Basic"', 'answers.payer == "\\"" && answers.plan == "basic"'],
    ['answres.contcat.emial != null', 'answers.contact.email != null'],
    ['answers.staf > 1 && answers.agreeed', 'answers.staff > 1 && answers.agreed'],
  ])('%s becomes %s', (before, after) => {
    expect(mended(shownIf(before))).toBe(textOf(shownIf(after)));
  });

  test.each([
    'not answers.staff == 1',
    'answers.payer is not null',
    'answers.staff between 1 and 5',
    'AND(answers.agreed, true)',
    'answers.payer == ‘it’s’',
    'answers.payee != null',
    'answers.line2 != null',
    'answers.payers != null',
    'values.fe > 1',
    'staff > 1',
    "answers.stfaf.includes('a')",
  ])('%s is left alone', (when) => {
    expect(mended(shownIf(when))).toBeUndefined();
  });
});

test('a hole is mended, and the words around it are not', () => {
  expect(mended(saying("“A” and B = {{answers.staff = 1 ? ‘one’ : 'and'}}"))).toBe(
    textOf(saying("“A” and B = {{answers.staff == 1 ? 'one' : 'and'}}")),
  );
});

test.each([
  ['a hole that may be meant to set a variable', saying('{{vars.seen = 1}}')],
  ['a name that is as near to two', form([text('contact'), text('contract'), says('{{answers.contrct}}')])],
  ["another tool's key", form([text('a', { visibleIf: 'true' })])],
  ['a key that is as near to two', form([text('a', { mixLength: 1 })])],
  ['a key of a request, which works as it is', shop({ operation: 'addNote', body: { Note: 'A' } })],
  ["someone else's email", form([{ type: 'email', name: 'spouse.email' }])],
  ['a name that the label does not confirm', form([text('city', { label: 'Where were you born?' })])],
  ['a label and a sensitive field', form([text('ssn')])],
])('%s is only offered a fix', (_, journey) => {
  const fixes = lintJourney(filesOf(journey)).flatMap((finding) => finding.fixes ?? []);
  expect(new Set(fixes.map(({ safe }) => safe))).toEqual(new Set([false]));
});

test('a name that a param gives is not changed in the part', () => {
  const parts = { p: { blocks: [{ type: 'link', label: 'A', go: '{{params.to}}' }] } };
  const [finding] = lintJourney(filesOf(form([use('p', 'a', { params: { to: 'Form' } })], { parts })));
  expect([finding.rule, finding.fixes]).toEqual(['unknown-name', undefined]);
});

test.each([
  ['staff', 'answers.staff'],
  ['answers.email', 'answers.contact.email'],
  ['vars.fee', 'values.fee'],
])('the fix that is offered for %s gives %s', (before, after) => {
  const files = filesOf(saying(`{{${before}}}`));
  const { fixes } = lintJourney(files).find(({ severity }) => severity === 'error');
  expect(applied(files, fixes).get(MAIN)).toBe(textOf(saying(`{{${after}}}`)));
});

describe('a file', () => {
  const blocks = (inside) => `{ "title": "B", "blocks": [${inside}] }`;

  test.each([
    ['misspelt keys and types', '{ "Title": "B", "blokcs": [{ "type": "dividor" }] }', blocks('{ "type": "divider" }')],
    [
      'curly quotes, but not those in a text or a comment',
      '{ “title”: "Say “hi”, then", // “a”: “b”\n "submitLabel": "Go”, "description": “A “b” c” }',
      '{ "title": "Say “hi”, then", // “a”: “b”\n "submitLabel": "Go", "description": "A “b” c" }',
    ],
    [
      'an autocomplete, beside the label',
      blocks('{ "type": "text", "name": "zip", "label": "ZIP code" /* US */ }'),
      blocks('{ "type": "text", "name": "zip", "label": "ZIP code", "autocomplete": "postal-code" /* US */ }'),
    ],
    [
      'an autocomplete, on a line of its own',
      blocks('{\r\n\t"name": "a", // Note\r\n\t"type": "email"\r\n}'),
      blocks('{\r\n\t"name": "a", // Note\r\n\t"autocomplete": "email",\r\n\t"type": "email"\r\n}'),
    ],
    [
      'an autocomplete, after the last key',
      blocks('{ "type": "phone",\n  "name": "a" // Note\n}'),
      blocks('{ "type": "phone",\n  "name": "a", // Note\n  "autocomplete": "tel"\n}'),
    ],
  ])('is mended of %s', (_, before, after) => {
    expect(mendedScreen(before)).toBe(after);
  });

  test.each(['{ “title”: “B”', '{ "title": "B" "final": true }'])(
    'that would still be in doubt is left alone: %s',
    (content) => {
      expect(mendedScreen(content)).toBeUndefined();
    },
  );

  test.each([
    ['UTF-8', (words) => Buffer.from(words)],
    ['UTF-8 with a mark', (words) => Buffer.from(`\uFEFF${words}`)],
    ['UTF-16 with a mark', (words) => Buffer.from(`\uFEFF${words}`, 'utf16le')],
    ['big-endian UTF-16', (words) => Buffer.from(words, 'utf16le').swap16()],
  ])('in %s keeps every other byte', (_, encode) => {
    const file = (is) => encode(`// é\r\n{\r\t"title": "😀 \\u00e9 {{visit.id ${is} 'a'}}",\n}\r\n`);
    expect(Buffer.from(mendedScreen(file('=')))).toEqual(file('=='));
  });
});

test('a scenario is mended once its journey is, and a second run finds nothing to do', () => {
  const journey = (next, screen, that) => ({
    screens: { a: { next }, review: {} },
    files: { 'scenarios/a.json': { title: 'A', steps: [{ expect: { screen, that: [that] } }] } },
  });
  const sound = filesOf(journey('review', 'review', 'visit.id == null'));
  const { contents, mended: made, findings } = mendJourney(filesOf(journey('reveiw', 'Review', 'visit.id = null')));
  expect([...contents]).toEqual([MAIN, 'scenarios/a.json'].map((file) => [file, sound.read(file)]));
  expect([made.length, findings]).toEqual([3, []]);
  expect(mendJourney(sound).mended).toEqual([]);
});

test.each([
  [
    'an option that is a letter longer',
    [
      { type: 'radio', name: 'size', label: 'Size', options: [{ value: 'size-XXL' }, { value: 'other' }] },
      { type: 'paragraph', text: 'Big', when: "answers.size == 'size-XL'" },
    ],
  ],
  ['an email address that may be someone else’s', [{ type: 'email', name: 'to', label: 'Send the gift card to' }]],
])('%s is reported, and left alone', (_, blocks) => {
  const { mended, findings } = mendJourney(filesOf({ screens: { a: { blocks } } }));
  expect([mended.length, findings.length]).toEqual([0, 1]);
});
