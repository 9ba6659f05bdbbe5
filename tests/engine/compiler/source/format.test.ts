import { expect, test } from 'vitest';
import { filesFrom, loadSource } from '../../../../engine/compiler/source/index.ts';

const main = { format: 1, id: 'a', title: 'A', start: 'a' };
const load = (screen: object) =>
  loadSource(filesFrom({ 'journey.json': main, 'screens/a.json': JSON.stringify({ title: 'A', ...screen }) }));

/** Each finding, after the text that it points at. */
function faults(screen: object): string[] {
  const text = JSON.stringify({ title: 'A', ...screen });
  return load(screen).findings.map(
    ({ column, length, message }) => `${text.slice(column - 1, column - 1 + length)} ${message}`,
  );
}

const text = { type: 'text', name: 'a' };

test.each<[object, string]>([
  [{ ...text, lable: 'A' }, '"lable" Unknown key "lable" in this "text" block. Did you mean "label"?'],
  [{ ...text, visibleIf: 'a' }, 'Did you mean "when"?'],
  [{ ...text, required: true }, 'A field is required unless it has "optional": true.'],
  [{ ...text, min: 1 }, 'It is for blocks of type number, money, date, rating, file or repeat.'],
  [{ type: 'divider', colour: 1 }, 'Its keys are type, when, each, style and description.'],
  [{ type: 'text', nmae: 'a' }, 'Did you mean "name"?'],
  [{ Type: 'text', name: 'a' }, 'Did you mean "type"?'],
  [{ type: 'nubmer', name: 'a', min: 1 }, '"nubmer" Unknown block type "nubmer". Did you mean "number"?'],
  [{ type: 'dropdown', name: 'a', options: [{ value: 1 }] }, 'Did you mean "select"?'],
  [{ type: 'signature', name: 'a', pen: 1 }, 'Unknown block type "signature". The types are text, textarea,'],
  [{ name: 'a' }, '{ This block has no "type".'],
  [{ type: 'section', id: 'a', title: 'A', blocks: [] }, 'A section must be directly inside'],
  [{ type: 'sections', blocks: [text] }, 'Only blocks with "type": "section" go directly inside "sections".'],
  [{ type: 'radio', name: 'a' }, '{ This "radio" block needs "options": what the visitor can choose'],
  [{ type: 'radio', name: 'a', options: [] }, '"options" is empty.'],
  [{ type: 'radio', name: 'a', options: ['Yes'] }, 'Write { "value": "Yes" }.'],
  [{ type: 'link', label: 'A' }, 'needs one of the keys "url" or "go".'],
  [{ type: 'link', label: 'A', url: '/', go: 'a' }, 'cannot have both "url" and "go". Keep one.'],
  [{ type: 'notice', text: 'A', tone: 'warnnig' }, '"tone" cannot be "warnnig". Did you mean "warning"?'],
  [{ type: 'heading', text: 'A', level: 1 }, '"level" cannot be 1. Use 2, 3 or 4.'],
  [{ ...text, optional: 'true' }, 'must be true or false, not the text "true". Write true without quotes.'],
  [{ type: 'number', name: 'a', min: '1' }, 'Write 1 without quotes.'],
  [{ ...text, label: 5 }, '"label" must be text in double quotes, not 5. Write "5".'],
  [{ ...text, rules: { test: 'a', message: 'A' } }, 'Put [ ] around it.'],
  [{ ...text, maxLength: -1 }, '"maxLength" must be 0 or more, not -1.'],
  [{ ...text, maxLength: 1.5 }, 'must be a whole number, not 1.5.'],
  [{ ...text, name: 'first name' }, '"name" cannot be "first name". Use letters, digits and "_"'],
  [{ ...text, name: 'a.__proto__.b' }, '"__proto__" is reserved'],
  [{ ...text, default: 'a', mirrors: 'b' }, '"mirrors" and "default" cannot be used together.'],
  [{ type: 'repeat', name: 'a', blocks: [], count: 2, max: 3 }, '"count" and "max" cannot be used together.'],
  [{ ...text, onChange: [{ cal: 'a' }] }, 'Unknown key "cal" in this action. Did you mean "call"?'],
  [{ ...text, onChange: [{ call: 'a', go: 'b' }] }, 'Make them two actions'],
  [{ ...text, onChange: [{ call: 'a', field: 'b' }] }, '"field" goes with "stay", not with "call".'],
  [{ ...text, onChange: [{ set: 'vars.a' }] }, 'This action needs "to"'],
  [{ ...text, onChange: [{ launch: 'a' }] }, 'and "launch" is not one of them.'],
])('%j gets one message', (block, message) => {
  expect(faults({ blocks: [block] })).toEqual([expect.stringContaining(message)]);
});

test('an empty title is an error', () => {
  expect(faults({ title: '' })).toEqual(['"" "title" is empty. Fill it in.']);
});

test('a misspelt key is read as the one meant, and what it holds is checked and located', () => {
  const screen = { blokcs: [{ ...text, optional: 1 }] };
  expect(faults(screen)).toEqual([expect.stringMatching(/^"blokcs" /), expect.stringMatching(/^1 "optional" must be/)]);
  expect(load(screen).journey?.screens?.a?.blocks).toEqual([text]);
});

test('a block that cannot be used keeps its place and its name', () => {
  const { journey, dropped } = load({ blocks: [7, { type: 'signature', name: 'mark' }, text] });
  expect(journey?.screens?.a?.blocks).toEqual([{ type: 'divider' }, { type: 'text', name: 'mark' }, text]);
  expect(dropped).toEqual([
    { path: ['screens', 'a', 'blocks', 0], value: 7 },
    { path: ['screens', 'a', 'blocks', 1], value: { type: 'signature', name: 'mark' } },
  ]);
});

test('a row with a faulty condition does not become the default', () => {
  const { journey } = load({ next: [{ when: 1, go: 'a' }, { when: 'a' }, { go: 'a' }] });
  expect(journey?.screens?.a?.next).toMatchObject([{ when: expect.any(String) }, { when: expect.any(String) }, {}]);
});
