import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { workspace } from '../workspace.ts';

test('a new journey lints with no findings and passes its scenarios', async () => {
  const { journey } = workspace();
  expect(await journey(['new', 'forms/my one'])).toMatchObject({
    code: 0,
    out: expect.stringContaining("journey serve 'forms/my one'\n"),
  });
  expect(await journey(['lint', 'forms/my one'])).toMatchObject({ code: 0, out: 'No faults found.\n' });
  expect((await journey(['test', 'forms/my one'])).out).toMatch(/\n2 passed, 0 failed\n$/);
});

test.each(['a', 'link/a'])('every $schema in %s leads to the schema of its kind of file', async (dir) => {
  const { cwd, journey, read } = workspace({ 'deep/down/.keep': '' });
  symlinkSync(join(cwd, 'deep/down'), join(cwd, 'link'));
  await journey(['new', dir]);
  const kinds = { 'journey.json': 'journey', 'screens/done.json': 'screen', 'scenarios/small-group.json': 'scenario' };
  for (const [file, kind] of Object.entries(kinds)) {
    const target = new URL(JSON.parse(read(join(dir, file))).$schema, pathToFileURL(join(cwd, dir, file)));
    expect(readFileSync(target, 'utf8')).toBe(readFileSync(`schemas/${kind}.schema.json`, 'utf8'));
  }
});

test.each([
  ['Café "menu" (v2)', 'Cafe-menu-v2'],
  ['2030', 'journey-2030'],
  ['申込', 'journey'],
  ['constructor', 'journey-constructor'],
])('the folder %s gives the id %s', async (dir, id) => {
  const { journey, read } = workspace();
  await journey(['new', dir]);
  expect(JSON.parse(read(`${dir}/journey.json`)).id).toBe(id);
});

test('a folder that holds anything is left alone', async () => {
  const { cwd, journey, read } = workspace({ 'a/README.md': 'Mine' });
  expect(await journey(['new', 'a'])).toMatchObject({ code: 2, err: expect.stringContaining('"a" is not empty') });
  expect([readdirSync(join(cwd, 'a')), read('a/README.md')]).toEqual([['README.md'], 'Mine']);
});

test("its README's commands are ones that a local install can run", async () => {
  const { journey, read } = workspace();
  await journey(['new', 'a']);
  const lines = [...read('a/README.md').matchAll(/```sh\n(.*?)\n```/gs)].flatMap(([, block]) => block.split('\n'));
  expect(lines.map((line) => /^npx journey (\w+) \./.exec(line)?.[1])).toEqual(['lint', 'test', 'serve', 'export']);
});

test('hidden files do not count', async () => {
  expect((await workspace({ '.git/HEAD': '' }).journey(['new', '.'])).code).toBe(0);
});
