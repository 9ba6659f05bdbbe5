import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Condition, readCondition, writeCondition } from '../../../../cli/workbench/edits/condition.ts';
import { put, valueAt } from '../../../../cli/workbench/edits/json/change.ts';
import { insertItem, moveItem, removeItem, transferItem } from '../../../../cli/workbench/edits/lists.ts';
import { answersAt, readablesAt } from '../../../../cli/workbench/edits/readables.ts';
import { addScreen, moveScreen, removeScreen } from '../../../../cli/workbench/edits/screens.ts';
import { Texts } from '../../../../cli/workbench/edits/texts.ts';
import { examine } from '../../../../engine/compiler/compile.ts';
import { filesFrom } from '../../../../engine/compiler/index.ts';
import type { Json } from '../../../../engine/expression/json.ts';

const NAME = '    // Legal wants this first.\n    { "type": "text", "name": "name", "label": "Name" }, // in full\n';
const AGE = '    {"type":"number","name":"age","label":"Age"},\n';
const ABOUT = `{\n  "title": "About",\n  "blocks": [\n${NAME}${AGE}  ],\n  "next": "plan"\n}\n`;
const PLAN = `{
  "title": "Plan",
  "blocks": [
    {
      "type": "radio",
      "name": "plan",
      "label": "Plan",
      "options": [
        { "value": "a", "label": "Small" }, // cheapest
        { "value": "b", "label": "Large" }
      ]
    },
    { "type": "text", "name": "pin", "label": "PIN", "sensitive": true },
    { "type": "part", "use": "note", "name": "extra" }
  ],
  "next": [{ "when": "answers.plan == 'a'", "go": "done" }, { "go": "done" }]
}
`;
const FILES = {
  'journey.json': { format: 1, id: 'j', title: 'J', start: 'about', config: { sale: true } },
  'screens/about.json': ABOUT,
  'screens/plan.json': PLAN,
  'screens/done.json': { title: 'Done', final: true },
  'parts/note.json': {
    blocks: [
      { type: 'checkbox', name: 'has', label: 'Add a note', optional: true },
      { type: 'text', name: 'text', label: 'Note' },
    ],
  },
};
const BLOCKS = ['screens', 'about', 'blocks'];

function changed(edit: (texts: Texts) => unknown): Record<string, string | null> {
  const texts = new Texts(filesFrom(FILES));
  edit(texts);
  return Object.fromEntries(texts.changes());
}

describe('an edit of a list of blocks', () => {
  it('adds one line for a new question', () => {
    const line = '    { "type": "email", "name": "email", "label": "Say \\"hi\\"" },\n';
    expect(
      changed((texts) => insertItem(texts, BLOCKS, 1, { type: 'email', name: 'email', label: 'Say "hi"' })),
    ).toEqual({
      'screens/about.json': ABOUT.replace(AGE, line + AGE),
    });
  });

  it('moves and removes a question with its comments', () => {
    expect(changed((texts) => moveItem(texts, BLOCKS, 0, 1))).toEqual({
      'screens/about.json': ABOUT.replace(NAME + AGE, AGE + NAME),
    });
    expect(changed((texts) => removeItem(texts, [...BLOCKS, 0]))).toEqual({
      'screens/about.json': ABOUT.replace(NAME, ''),
    });
  });

  it('takes a question to a screen that has none, as it is written', () => {
    const files = changed((texts) => {
      expect(transferItem(texts, [...BLOCKS, 0], ['screens', 'done', 'blocks'])).toEqual([
        'screens',
        'done',
        'blocks',
        0,
      ]);
    });
    expect(files['screens/about.json']).toBe(ABOUT.replace(NAME, ''));
    expect(files['screens/done.json']).toContain(NAME.replace('},', '}'));
  });

  it('keeps an option’s comment when the options change places', () => {
    const options = [
      { value: 'b', label: 'Large' },
      { value: 'a', label: 'Tiny' },
    ];
    const files = changed((texts) => texts.put(['screens', 'plan', 'blocks', 0, 'options'], options));
    expect(files['screens/plan.json']).toContain(
      '"label": "Large" },\n        { "value": "a", "label": "Tiny" } // cheapest\n      ]',
    );
  });

  it('gives any value that it is asked for, from any other, and leaves the rest of the file', () => {
    const json = fc
      .jsonValue({ maxDepth: 3 })
      .map((value) => JSON.parse(JSON.stringify(value).replaceAll('__proto__', 'p')) as Json);
    fc.assert(
      fc.property(json, json, fc.constantFrom(0, 2), (old, wanted, indent) => {
        const text = put(
          `// head\n{\n  "a": ${JSON.stringify(old, null, indent)}, // tail\n  "z": 1\n}\n`,
          ['a'],
          wanted,
        );
        expect(JSON.parse(JSON.stringify(valueAt(text, ['a'])))).toEqual(wanted);
        expect(text).toMatch(/^\/\/ head\n[^]*, \/\/ tail\n {2}"z": 1\n\}\n$/);
      }),
      { seed: 9, numRuns: 400 },
    );
  });
});

describe('an edit of the screens', () => {
  it('puts a new one on the usual way, and says who will miss it', () => {
    let notes: string[] = [];
    const files = changed((texts) => (notes = addScreen(texts, { id: 'extras', title: 'Extras', after: 'plan' })));
    expect(files).toEqual({
      'screens/plan.json': PLAN.replace('{ "go": "done" }', '{ "go": "extras" }'),
      'screens/extras.json': '{\n  "title": "Extras",\n  "blocks": [],\n  "next": "done"\n}\n',
    });
    expect(notes).toEqual(['Visitors who take another branch from "plan" do not pass through "extras".']);
  });

  it('closes the gap that one leaves', () => {
    expect(changed((texts) => removeScreen(texts, 'plan'))).toEqual({
      'screens/about.json': ABOUT.replace('"next": "plan"', '"next": "done"'),
      'screens/plan.json': null,
    });
    const moved = changed((texts) => moveScreen(texts, { id: 'about', after: 'plan' }));
    expect(moved['journey.json']).toContain('"start": "plan"');
    expect(moved['screens/plan.json']).toContain('{ "go": "about" }');
    expect(moved['screens/about.json']).toContain('"next": "done"');
  });

  it.each([
    ['Plan', 'about', 'There is already a screen "plan"'],
    ['../up', 'about', 'cannot be the name of a screen'],
    ['more', 'done', '"done" is final'],
  ])('refuses %s after %s', (id, after, message) => {
    expect(() => changed((texts) => addScreen(texts, { id, title: 'T', after }))).toThrow(message);
  });

  it('does not remove the only screen that a journey can start on', () => {
    const texts = new Texts(filesFrom({ 'journey.json': { start: 'only', screens: { only: { title: 'Only' } } } }));
    expect(() => removeScreen(texts, 'only')).toThrow('The journey starts on "only"');
  });
});

describe('the condition builder', () => {
  const { model } = examine(filesFrom(FILES)).resolved!;
  const sourcesAt = (...path: (string | number)[]): string[] => readablesAt(model, path).map(({ source }) => source);
  const readables = readablesAt(model, ['screens', 'plan', 'next']);

  it('offers what has been asked by then, and nothing sensitive', () => {
    expect(sourcesAt(...BLOCKS, 1)).toEqual(['answers.name', 'config.sale']);
    expect(sourcesAt('screens', 'plan', 'blocks', 2).sort()).toEqual([
      'answers.age',
      'answers.name',
      'answers.plan',
      'config.sale',
    ]);
    expect(sourcesAt('parts', 'note', 'blocks', 1)).toContain('here.has');
    expect(readables.find(({ source }) => source === 'answers.plan')?.options).toEqual([
      { value: 'a', label: 'Small' },
      { value: 'b', label: 'Large' },
    ]);
    expect(answersAt(model, ['screens', 'plan', 'blocks', 2])).toEqual(['extra.has', 'extra.text']);
  });

  it('reads back what it writes, whatever the value holds', () => {
    fc.assert(
      fc.property(
        fc.string({ minLength: 1, unit: fc.constantFrom(..."a'\\&|$# 1") }),
        fc.integer(),
        fc.constantFrom('&&' as const, '||' as const),
        (text, number, join) => {
          const condition: Condition = {
            join,
            tests: [
              { source: 'answers.name', operator: 'is', value: text },
              { source: 'answers.age', operator: 'atLeast', value: number },
              { source: 'answers.extra.has', operator: 'no', value: '' },
            ],
          };
          expect(readCondition(writeCondition(condition), readables)).toEqual(condition);
        },
      ),
      { seed: 9, numRuns: 200 },
    );
  });

  it.each(["answers.age > 1 && answers.age < 9 || answers.name == 'x'", 'answers.age + 1 > 2', 'answers.nmae == 1'])(
    'leaves %s to be written by hand',
    (expression) => {
      expect(readCondition(expression, readables)).toBeUndefined();
    },
  );
});
