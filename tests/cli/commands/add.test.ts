import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { SOUND, workspace } from '../workspace.ts';

const { ask, done } = SOUND.screens;
const withScreens = (screens: object, rest: object = {}) => ({ 'a/journey.json': { ...SOUND, screens, ...rest } });

test.each(['screen', 'dialog', 'call', 'scenario'])(
  'a new %s points to its schema, and the journey still lints',
  async (kind) => {
    const { cwd, journey, read } = workspace({ 'a/journey.json': SOUND });
    expect((await journey(['add', kind, 'extra', 'a'])).code).toBe(0);
    const file = `a/${kind}s/extra.json`;
    const schema = new URL(JSON.parse(read(file)).$schema, pathToFileURL(join(cwd, file)));
    expect(schema.href).toBe(new URL(`../../../schemas/${kind}.schema.json`, import.meta.url).href);
    expect(readdirSync(join(cwd, `a/${kind}s`))).toEqual(['extra.json']);
    expect((await journey(['lint', 'a'])).code).toBe(0);
  },
);

test('the folder may come first, or be the current one', async () => {
  const { cwd, journey } = workspace({ 'a/journey.json': SOUND });
  await journey(['add', 'call', 'a', 'one']);
  await journey(['add', 'call', 'two'], { cwd: join(cwd, 'a') });
  expect(readdirSync(join(cwd, 'a/calls'))).toEqual(['one.json', 'two.json']);
  expect((await journey(['add', 'call', 'a'])).err).toContain('The call needs a name');
});

test('a screen goes before the last on the default route, and the scenarios that it upsets are named', async () => {
  const { journey, read } = workspace({
    'a/journey.json': SOUND,
    'a/scenarios/whole.json': {
      title: 'Whole',
      steps: [{ answer: { name: 'Al' } }, { submit: true }, { expect: { screen: 'done' } }],
    },
    'a/scenarios/start.json': { title: 'Start', steps: [{ expect: { screen: 'ask' } }] },
  });
  expect((await journey(['add', 'screen', 'yourPets', 'a'])).out).toBe(`Created a/screens/yourPets.json
Changed a/journey.json: the "next" of "ask" now leads to "yourPets" instead of "done"

These scenarios passed, and now fail. Add { "submit": true } to each where it gets to "yourPets":
  a/scenarios/whole.json
`);
  expect(JSON.parse(read('a/screens/yourPets.json'))).toMatchObject({ title: 'Your pets', next: 'done' });
});

test('after a table, it takes over the last row that leads anywhere', async () => {
  const first = { when: "answers.name == 'Al'", go: 'done' };
  const last = { stay: 'No' };
  const next = [first, { when: "answers.name == 'Bo'", leave: 'https://example.com' }, last];
  const { journey, read } = workspace(withScreens({ ask: { ...ask, next }, done }));
  expect((await journey(['add', 'screen', 'x', 'a', '--after', 'ask'])).out).toContain('do not pass through "x"');
  const rows = JSON.parse(read('a/journey.json')).screens.ask.next;
  expect(rows).toEqual([first, { when: "answers.name == 'Bo'", go: 'x' }, last]);
  expect(JSON.parse(read('a/screens/x.json')).next).toEqual([{ leave: 'https://example.com' }]);
});

const utf16be = (text: string) => Buffer.from(text, 'utf16le').swap16();

test.each([
  ['{"title":"É","next":/* on */"done"}', '{"title":"É","next":/* on */"x"}', Buffer.from],
  [
    '\uFEFF{\r\n\t"title": "É", // a\r\n\t"next": "done",\r\n}',
    '\uFEFF{\r\n\t"title": "É", // a\r\n\t"next": "x",\r\n}',
    Buffer.from,
  ],
  ['\uFEFF{ "title": "É", "next": "done" }', '\uFEFF{ "title": "É", "next": "x" }', utf16be],
  ['{\r\n\t"title": "É" // a, b\r\n}', '{\r\n\t"title": "É", // a, b\r\n\t"next": "x"\r\n}', Buffer.from],
  ['{ "title": "É", }', '{ "title": "É", "next": "x", }', Buffer.from],
])('the edit to %j keeps every other byte, and the file’s mode', async (before, after, encode) => {
  const screens = before.includes('done') ? { done: { title: 'Done' } } : {};
  const { cwd, journey } = workspace({ ...withScreens(screens), 'a/screens/ask.json': encode(before) });
  const file = join(cwd, 'a/screens/ask.json');
  chmodSync(file, 0o640);
  expect((await journey(['add', 'screen', 'x', 'a'])).code).toBe(0);
  expect(readFileSync(file)).toEqual(encode(after));
  expect(statSync(file).mode & 0o777).toBe(0o640);
});

test.each([
  ['screen ask', 'There is already a screen "ask", in a/journey.json'],
  ['screen ASK', 'differ only in case'],
  ['scenario first', 'There is already a scenario "First", in a/scenarios/First.json'],
  ['screen ../x', '"../x" cannot be the name of a screen. Use letters'],
  ['call load-it', 'as in "loadPrices"'],
  ['scenario x.json', 'without a folder or ".json"'],
  ['screen constructor', 'It is reserved'],
  ['screen x --after aks', 'Did you mean "ask"?'],
  ['screen x --after done', '"done" is final'],
  ['call x --after ask', '--after is for a screen'],
  ['screen taken', 'the journey would then have errors'],
])('add %s is refused, and nothing is written', async (line, reason) => {
  const files = { ...withScreens({ ask, done: { ...done, path: '/taken' } }), 'a/scenarios/First.json': 'mine' };
  const { cwd, journey, read } = workspace(files);
  const contents = () => [readdirSync(cwd, { recursive: true }), ...Object.keys(files).map(read)];
  const before = contents();
  expect(await journey(['add', ...line.split(' '), 'a'])).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(reason),
  });
  expect(contents()).toEqual(before);
});

test('a broken journey is refused, unless the new file is just what it lacks', async () => {
  const { cwd, journey } = workspace(withScreens({ ask }));
  expect(await journey(['add', 'screen', 'other', 'a'])).toMatchObject({ code: 1, err: expect.stringMatching(/done/) });
  expect(existsSync(join(cwd, 'a/screens'))).toBe(false);
  expect((await journey(['add', 'screen', 'done', 'a'])).code).toBe(0);
  expect((await journey(['lint', 'a'])).code).toBe(0);
});

test('a new scenario passes, even where opening the journey makes calls', async () => {
  const calls = { one: { url: '/one' }, two: { url: '/two' } };
  const { journey } = workspace(
    withScreens({ ask: { ...ask, onEnter: [{ call: 'one' }, { call: 'two' }] }, done }, { calls }),
  );
  await journey(['add', 'scenario', '2-für-1', 'a']);
  expect((await journey(['test', 'a'])).out).toBe('pass  2 für 1\n1 passed, 0 failed\n');
});
