import { describe, expect, it } from 'vitest';
import { rename, type Renaming } from '../../../../cli/workbench/edits/rename/rename.ts';
import { filesFrom, lintJourney } from '../../../../engine/compiler/index.ts';

const FILES: Record<string, string> = {
  'journey.json': `{
  "format": 1,
  "id": "j",
  "title": "J",
  "start": "about",
  "values": { "big": "{{answers.firm.size > 9}}" }
}`,
  'screens/about.json': `{
  "title": "About",
  "blocks": [
    { "type": "number", "name": "firm.size", "label": "size" }, // size is staff
    { "type": "number", "name": "size", "label": "Shoe", "when": "values.big" }
  ],
  "next": "check"
}`,
  'screens/check.json': `{
  "title": "{{answers.firm.size}} people, {{answers.size ?? 0}}",
  "blocks": [{ "type": "paragraph", "text": "Here", "when": "visit.screen == 'check'" }],
  "next": "done"
}`,
  'screens/done.json': '{ "title": "Done", "blocks": [{ "type": "divider", "when": "steps.check.complete" }] }',
  'scenarios/one.json': `{ "title": "One", "steps": [
  { "open": "/" }, { "answer": { "firm.size": "10", "size": "4" } }, { "submit": true },
  { "expect": { "screen": "check", "focus": "firm.size", "that": ["answers.firm.size == 10"] } }
] }`,
  'scenarios/rows.json': `{ "title": "Rows", "examples": [
  { "field": "firm.size", "test": "answers.firm.size == 10", "at": "about" },
  { "field": "firm.size", "test": "answers.size == null", "at": "check" }
], "steps": [{ "answer": { "{{example.field}}": "10" } }, { "expect": { "screen": "{{example.at}}", "that": ["{{example.test}}"] } }] }`,
  'translations/es.json': `{ "texts": {
  // Checked by legal.
  "{{answers.firm.size}} people, {{answers.size ?? 0}}": "{{answers.size ?? 0}}, {{ answers.firm.size }} personas",
  "size": { "text": "talla", "at": { "answers.firm.size": "plantilla" } },
  "Here": { "at": { "screens.check": "Aquí" } }
} }`,
};

function renamed(renaming: Omit<Renaming, 'migrate'> & Partial<Renaming>, files = FILES) {
  const { changes, notes } = rename(filesFrom(files), { migrate: false, ...renaming });
  const all = Object.entries({ ...files, ...Object.fromEntries(changes.map(({ file, text }) => [file, text])) });
  const after = Object.fromEntries(all.filter((pair): pair is [string, string] => pair[1] !== null));
  const rulesIn = (each: typeof files): string[] =>
    lintJourney(filesFrom(each))
      .map(({ rule }) => rule)
      .sort();
  expect(rulesIn(after)).toEqual(rulesIn(files));
  return { after, notes };
}

const everywhere = (change: (text: string) => string): Record<string, string> =>
  Object.fromEntries(Object.entries(FILES).map(([file, text]) => [file, change(text)]));

describe('renaming an answer', () => {
  it('changes each mention, in scenarios and translations too, and nothing that only spells the same', () => {
    const expected = everywhere((text) =>
      text.replace('{{ answers.firm.size }}', '{{answers.firm.size}}').replaceAll('firm.size', 'firm.staff'),
    );
    expect(renamed({ kind: 'answer', from: 'firm.size', to: 'staff' }).after).toEqual(expected);
  });

  it('raises the version and adds the migration, if asked to', () => {
    const { after } = renamed({ kind: 'answer', from: 'size', to: 'shoe', migrate: true });
    expect(JSON.parse(after['journey.json'] ?? '')).toMatchObject({
      version: 2,
      migrations: [{ version: 2, rename: { size: 'shoe' } }],
    });
  });

  it('follows a name through the params of a part', () => {
    const journey = {
      format: 1,
      id: 'j',
      title: 'J',
      start: 'a',
      parts: { box: { blocks: [{ type: 'text', name: '{{params.name}}', label: 'L' }] } },
      screens: {
        a: {
          title: 'A',
          blocks: ['first', 'last'].map((name) => ({ type: 'part', use: 'box', name: 'me', params: { name } })),
          next: 'b',
        },
        b: { title: '{{answers.me.first}} {{answers.me.last}}' },
      },
    };
    const text = JSON.stringify(journey, null, 2);
    const { after } = renamed({ kind: 'answer', from: 'me.first', to: 'given' }, { 'journey.json': text });
    expect(after['journey.json']).toBe(text.replaceAll('first', 'given'));
  });

  it.each([
    ['firm', 'There is already an answer "firm"'],
    ['two words', 'cannot be the name of an answer'],
    ['__proto__', 'cannot be the name of an answer'],
    ['size', 'It is called "size" already'],
  ])('refuses the name %s', (to, message) => {
    expect(() => renamed({ kind: 'answer', from: 'size', to })).toThrow(message);
  });

  it('refuses while the journey has errors, which could hide a mention', () => {
    expect(() => renamed({ kind: 'answer', from: 'size', to: 'shoe' }, { ...FILES, 'screens/done.json': '{' })).toThrow(
      'Put the errors right first',
    );
  });
});

describe('renaming a screen', () => {
  it('moves its file, keeps its address, and follows its id everywhere', () => {
    const { after, notes } = renamed({ kind: 'screen', from: 'check', to: 'last-look' });
    const { 'screens/check.json': moved = '', ...others } = everywhere((text) =>
      text.replace('steps.check', "steps['last-look']").replaceAll(/\bcheck\b/g, 'last-look'),
    );
    expect(after).toEqual({
      ...others,
      'screens/last-look.json': moved.replace('  "blocks"', '  "path": "/check",\n  "blocks"'),
    });
    expect(notes).toEqual(['Its address is still /check, so links to it keep working.']);
  });
});
