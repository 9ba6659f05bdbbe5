import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_IN_MESSAGES } from '../../../engine/runtime/language/all-words.ts';
import { SOUND, workspace } from '../workspace.ts';

const ES = 'a/translations/es.json';
const EXTRACT = ['text', 'extract', 'a'];
const GREETING = 'Hello, {{answers.name}}';
const DONE = { Hello: 'Hola', Ask: 'Pregunta', Name: 'Nombre', [GREETING]: 'Hola, {{answers.name}}' };
const withCatalogue = (content: string | object) => workspace({ 'a/journey.json': SOUND, [ES]: content });

test('it writes every text in the journey’s order, and the built-in messages of other languages', async () => {
  const { journey, read } = workspace({ 'a/journey.json': SOUND });
  const { code, out } = await journey([...EXTRACT, '--locale', 'es', 'pl_pl']);
  expect([code, out.split('\n')[0]]).toEqual([0, `Created ${ES}: 4 added, 4 to translate`]);
  const { $schema, ...spanish } = JSON.parse(read(ES));
  expect($schema).toMatch(/translation\.schema\.json$/);
  expect(JSON.stringify(spanish)).toBe(JSON.stringify({ texts: { Hello: '', Ask: '', Name: '', [GREETING]: '' } }));
  const { builtIn } = JSON.parse(read('a/translations/pl-PL.json'));
  expect(Object.keys(builtIn)).toEqual([...BUILT_IN_MESSAGES.keys()]);
  expect(builtIn['page.matches']).toEqual({
    description: '{{count}} suggestions',
    one: '',
    few: '',
    many: '',
    other: '',
  });
  expect((await journey(['lint', 'a'])).out).toContain('0 errors');
  expect((await journey(EXTRACT)).out).toMatch(
    /^Unchanged .*es.json: 4 to translate\nUnchanged .*pl-PL.json: \d+ to translate\n$/,
  );
});

test('it keeps translations, comments, layout, encoding and line ends', async () => {
  const lines = (...more: string[]) =>
    Buffer.from(
      [
        '\uFEFF// Formal',
        '{',
        '\t"texts": {',
        '\t\t"Hello":   "Hola", // brand',
        ...more,
        '\t\t/* first */ "Name": "Nombre",',
        `\t\t"${GREETING}": "",`,
        '\t},',
        '}',
        '',
      ].join('\r\n'),
      'utf16le',
    );
  const { journey, cwd } = withCatalogue(lines());
  expect((await journey(EXTRACT)).out).toBe(`Updated ${ES}: 1 added, 2 to translate\n`);
  expect(readFileSync(join(cwd, ES)).toString('utf16le')).toBe(lines('\t\t"Ask": "",').toString('utf16le'));
});

test('the translation of a reworded text stays beside its new entry, until it is pruned', async () => {
  const { journey, read, write } = withCatalogue({ texts: { ...DONE, Gone: '' } });
  write('a/journey.json', JSON.stringify(SOUND).replace('"Name"', '"Names"'));
  expect((await journey(EXTRACT)).out).toContain('1 added, 1 removed, 1 to translate, 1 stale and kept');
  expect(read(ES)).toContain('"Names": "",\n    "Name": "Nombre",');
  expect((await journey(['lint', 'a'])).out).toContain('It may have become "Names"');
  await journey([...EXTRACT, '--prune']);
  expect(Object.keys(JSON.parse(read(ES)).texts)).toEqual(['Hello', 'Ask', 'Names', GREETING]);
});

test.each(['{}', '{"texts":{}}', '{ "texts": { "Ask": "Pregunta" } }', '{ "texts": {\n// Soon\n} }', '{ // Soon\n}'])(
  'it completes %j',
  async (content) => {
    const { journey, read } = withCatalogue(content);
    await journey(EXTRACT);
    expect(Object.keys(JSON.parse(read(ES).replace('// Soon', '')).texts)).toEqual(Object.keys(DONE));
    expect(read(ES).includes('// Soon')).toBe(content.includes('// Soon'));
  },
);

test('a faulty translation does not stop it', async () => {
  const { journey } = withCatalogue({ texts: { [GREETING]: 'Hola' } });
  expect(await journey(EXTRACT)).toMatchObject({ code: 0, out: expect.stringContaining('3 added') });
});

test.each(['{ "texts": { "Ask": "Preg', '[]', '{ "texts": { "Ask": "Uno", "Ask": "Dos" } }'])(
  'it leaves %s alone, and says what is wrong',
  async (content) => {
    const { journey, read } = withCatalogue(content);
    expect(await journey([...EXTRACT, '--locale', 'es'])).toMatchObject({
      code: 1,
      err: expect.stringContaining(`${ES}:1:`),
    });
    expect(read(ES)).toBe(content);
  },
);

test.each([
  [SOUND, [], 2, '--locale es'],
  [SOUND, ['--locale', 'es', '../spanish'], 2, '"../spanish" is not a known locale'],
  [{ ...SOUND, start: 'nowhere' }, ['--locale', 'es'], 1, 'to fix first'],
])('it writes nothing when it cannot go on: %#', async (source, options, code, words) => {
  const { journey, cwd } = workspace({ 'a/journey.json': source });
  expect(await journey([...EXTRACT, ...options])).toMatchObject({ code, err: expect.stringContaining(words) });
  expect(existsSync(join(cwd, 'a/translations'))).toBe(false);
});
