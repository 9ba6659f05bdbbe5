import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SOUND, workspace } from '../workspace.ts';

test('schema writes two files for each screen', async () => {
  const { cwd, journey, read } = workspace({ 'a/journey.json': SOUND });
  expect(await journey(['schema', 'a', '--out', 'x/y'])).toEqual({
    code: 0,
    out: 'Wrote the schemas of 2 screens to x/y\n',
    err: '',
  });
  expect(readdirSync(join(cwd, 'x/y')).join(' ')).toBe(
    'ask.schema.json ask.uiSchema.json done.schema.json done.uiSchema.json',
  );
  expect(JSON.parse(read('x/y/ask.schema.json'))).toMatchObject({ properties: { name: { type: 'string' } } });
  expect(JSON.parse(read('x/y/ask.uiSchema.json'))).toMatchObject({ name: { 'ui:widget': 'text' } });
});

test('types writes the declarations', async () => {
  const { journey, read } = workspace({ 'a/journey.json': SOUND });
  expect(await journey(['types', 'a', '--out', 'x/a.d.ts'])).toEqual({ code: 0, out: 'Wrote x/a.d.ts\n', err: '' });
  expect(read('x/a.d.ts')).toMatch(/name\??: string/);
});

test('types keeps a copy of a file that it did not write, and only of that', async () => {
  const { journey, read } = workspace({ 'a/journey.json': SOUND, 'mine.ts': 'my notes' });
  const write = () => journey(['types', 'a', '--out', 'mine.ts']);
  expect((await write()).out).toContain('kept as mine.ts.bak');
  expect((await write()).out).toBe('Wrote mine.ts\n');
  expect(read('mine.ts.bak')).toBe('my notes');
});

test('types says so when --out is a folder', async () => {
  const { journey } = workspace({ 'a/journey.json': SOUND });
  expect(await journey(['types', 'a', '--out', 'a', '--check'])).toMatchObject({
    code: 2,
    err: expect.stringContaining('"a" is a folder'),
  });
});

test('types replaces nothing but TypeScript', async () => {
  const { journey, read } = workspace({ 'a/journey.json': SOUND });
  expect((await journey(['types', 'a', '--out', 'a/journey.json'])).code).toBe(2);
  expect(JSON.parse(read('a/journey.json'))).toEqual(SOUND);
});

test('build writes a site', async () => {
  const { journey, read } = workspace({ 'a/journey.json': SOUND });
  expect(await journey(['build', 'a', '--out', 'dist'])).toEqual({ code: 0, out: 'Built the site in dist\n', err: '' });
  expect(read('dist/index.html')).toContain('<script');
});

test.each(['a', 'a/assets/site'])("build does not write among the journey's own files in %s", async (out) => {
  expect(await workspace({ 'a/journey.json': SOUND }).journey(['build', 'a', '--out', out])).toMatchObject({
    code: 2,
    err: expect.stringContaining("holds the journey's own files"),
  });
});

test('types and build need only the folder, and add nothing for lint to report', async () => {
  const { journey, read } = workspace({ 'journey.json': SOUND, 'a/journey.json': SOUND });
  expect(await journey(['types', 'a'])).toEqual({ code: 0, out: 'Wrote a/journey.d.ts\n', err: '' });
  expect(read('a/journey.d.ts')).toContain('export default');
  expect((await journey(['types', 'a', '--check'])).code).toBe(0);
  const before = await journey(['lint', '.']);
  expect(await journey(['build', '.'])).toEqual({ code: 0, out: 'Built the site in dist\n', err: '' });
  expect(read('dist/index.html')).toContain('<script');
  expect(await journey(['lint', '.'])).toEqual(before);
});
