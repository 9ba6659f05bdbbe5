import { expect, test } from 'vitest';
import { filesFrom, loadScenarios, loadSource } from '../../../../engine/compiler/source/index.ts';

const main = { format: 1, id: 'a', title: 'A', start: 'first', screens: { first: { title: 'First' } } };
const load = (files: Record<string, string | object>) => loadSource(filesFrom({ 'journey.json': main, ...files }));

test('entries in folders join those in journey.json', () => {
  const { journey, findings } = load({
    'screens/second.json': { title: 'Second' },
    'calls/send.json': { url: '/' },
    'values/nothing.json': 'null',
    'parts/note.json': { blocks: [] },
    'actions/bare.json': [{ print: true }],
    'actions/wrapped.json': { $schema: 'x', actions: [{ restart: true }] },
  });
  expect(findings).toEqual([]);
  expect(journey).toEqual({
    ...main,
    screens: { first: { title: 'First' }, second: { title: 'Second' } },
    calls: { send: { url: '/' } },
    values: { nothing: null },
    parts: { note: { blocks: [] } },
    actions: { bare: [{ print: true }], wrapped: [{ restart: true }] },
  });
});

test('a path is located in the file that holds it', () => {
  const { locate } = load({
    'screens/b.json': '{\n"title": "B" }',
    'actions/c.json': '{ "actions": [\n{ "go": "b" }] }',
  });
  expect(locate(['screens', 'b', 'title'])).toEqual({ file: 'screens/b.json', line: 2, column: 10, length: 3 });
  expect(locate(['actions', 'c', 0, 'go'])).toEqual({ file: 'actions/c.json', line: 2, column: 9, length: 3 });
  expect(locate(['screens', 'first']).file).toBe('journey.json');
});

test('an id that is both inline and a file is an error', () => {
  expect(load({ 'screens/first.json': { title: 'Again' } }).findings).toMatchObject([
    { file: 'screens/first.json', message: expect.stringContaining('"first" is also in journey.json, on line 7') },
  ]);
});

test.each(['.DS_Store', '._a.json', '.#a.json', '#a.json#', 'a.json~', 'a.json.bak', 'Thumbs.db', 'notes.md'])(
  '%s is passed over',
  (name) => {
    expect(load({ [`screens/${name}`]: 'not JSON' })).toMatchObject({ journey: main, findings: [] });
  },
);

test.each([
  ['Screens/about.json', 'Did you mean "screens"?'],
  ['call/send.json', 'Did you mean "calls"?'],
  ['screens/about.json.txt', 'Rename it "about.json".'],
  ['screens/about.JSON', 'Rename it "about.json".'],
  ['screens/about.jsonc', 'Rename it "about.json".'],
  ['screens/about', 'Rename it "about.json".'],
  ['screens/old/about.json', 'Move this file up into "screens".'],
  ['screens/about copy.json', 'An id cannot be "about copy".'],
  ['screens/__proto__.json', '"__proto__" is reserved'],
])('%s is not passed over in silence', (file, message) => {
  expect(load({ [file]: { title: 'A' } }).findings).toMatchObject([
    { file, message: expect.stringContaining(message) },
  ]);
});

test.each(['screens', 'calls', 'values', 'actions', 'parts'])(
  'a file in %s that does not parse keeps its id and counts as dropped',
  (folder) => {
    const { journey, dropped, findings } = load({ [`${folder}/b.json`]: '{' });
    expect(findings).toHaveLength(1);
    expect(journey).toHaveProperty([folder, 'b']);
    expect(dropped).toEqual([{ path: [folder, 'b'], value: undefined }]);
  },
);

test('when journey.json does not parse, the other files are still parsed', () => {
  const { journey, findings } = load({ 'journey.json': '{', 'screens/b.json': '[' });
  expect(journey).toBeUndefined();
  expect(findings.map(({ file }) => file)).toEqual(['journey.json', 'screens/b.json']);
});

test('a misnamed journey.json is pointed out', () => {
  expect(loadSource(filesFrom({ 'journey.json.txt': main })).findings).toMatchObject([
    { message: 'The folder has no journey.json. Rename "journey.json.txt" to that.' },
  ]);
});

test('a journey needs a screen', () => {
  expect(load({ 'journey.json': { ...main, screens: undefined } }).findings).toMatchObject([
    { message: expect.stringContaining('has no screens') },
  ]);
});

test('scenarios load in order, and one with a fault does not', () => {
  const good = { title: 'Good', steps: [{ open: '/' }, { wait: '{{example.ms}}' }] };
  const files = { 'scenarios/b.json': { title: 'Bad', steps: [{ sumbit: true }] }, 'scenarios/a.json': good };
  expect(loadScenarios(filesFrom(files))).toMatchObject([
    { file: 'scenarios/a.json', scenario: good, findings: [] },
    { scenario: undefined, findings: [{ message: 'Unknown key "sumbit" in this step. Did you mean "submit"?' }] },
  ]);
});
