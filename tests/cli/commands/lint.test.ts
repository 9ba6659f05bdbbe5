import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replaceFiles } from '../../../cli/replace-files.ts';
import { SOUND, workspace } from '../workspace.ts';

const MISSPELT = {
  'a/journey.json': SOUND,
  'a/scenarios/one.json': '{ "titel": "One",\n  "steps": [{ "open": "/" }] }',
};
const MESSAGE = 'Unknown key "titel" in this scenario. Did you mean "title"?';

test.each(['a', 'a/', 'a/journey.json'])('a sound journey given as %s passes', async (dir) => {
  const { journey } = workspace({ 'a/journey.json': SOUND });
  expect(await journey(['lint', dir])).toEqual({ code: 0, out: 'No faults found.\n', err: '' });
});

test('a fault, in a scenario too, is printed with its place, its line and a fix', async () => {
  const { code, out } = await workspace(MISSPELT).journey(['lint', 'a']);
  expect(code).toBe(1);
  expect(out.split('\n')).toEqual([
    `a/scenarios/one.json:1:3: error: ${MESSAGE} [unknown-key]`,
    '  1 | { "titel": "One",',
    '    |   ^^^^^^^',
    '',
    'Add --fix to mend 1 of these.',
    '1 error, 0 warnings',
    '',
  ]);
});

test('--format json lists the findings of several journeys, each once', async () => {
  const { journey } = workspace({ ...MISSPELT, 'b/journey.json': '' });
  const { code, out } = await journey(['lint', 'a', 'b', './a', '--format', 'json']);
  expect(code).toBe(1);
  expect(JSON.parse(out)).toEqual({
    findings: [
      { rule: 'unknown-key', severity: 'error', message: MESSAGE, file: 'a/scenarios/one.json', line: 1, column: 3 },
      expect.objectContaining({ rule: 'syntax', file: 'b/journey.json' }),
    ],
  });
});

test('a warning alone passes', async () => {
  const { journey } = workspace({ 'a/journey.json': SOUND, 'a/screens/old/x.json': {} });
  expect(await journey(['lint', 'a'])).toMatchObject({ code: 0, out: expect.stringMatching(/0 errors, 1 warning\n$/) });
});

test('faults of form and of meaning are reported in one run', async () => {
  const ask = { title: '{{answers.nmae}}', blocks: [{ type: 'text', name: 'name', lable: 'Name' }], next: 'done' };
  const { journey } = workspace({ 'a/journey.json': { ...SOUND, screens: { ...SOUND.screens, ask } } });
  const { out } = await journey(['lint', 'a']);
  expect(out).toMatch(/Did you mean "name"\?.*Did you mean "label"\?.*2 errors, 0 warnings/s);
});

test.each(['journeys/business-ordering', 'cli/scaffold'])('%s has no findings', async (dir) => {
  const { out } = await workspace().journey(['lint', join(import.meta.dirname, '../../..', dir)]);
  expect(out).toBe('No faults found.\n');
});

test("the README's journey has no findings", async () => {
  const [, source] = /```json\n(.*?)```/s.exec(readFileSync(new URL('../../../README.md', import.meta.url), 'utf8'));
  expect((await workspace({ 'a/journey.json': source }).journey(['lint', 'a'])).out).toBe('No faults found.\n');
});

test('a likely secret is not printed', async () => {
  const { journey } = workspace({ 'a/journey.json': { ...SOUND, config: { apiKey: 'made-up-1234' } } });
  const { out } = await journey(['lint', 'a']);
  expect(out).toContain('[likely-secret]');
  expect(out).not.toContain('made-up');
});

test('--format github escapes what would end a command or a property', async () => {
  const { journey } = workspace({ 'a,b/journey.json': SOUND, 'a,b/values/v.json': '"{{config[\'1%\\\\n::x\']}}"' });
  const { code, out } = await journey(['lint', 'a,b', '--format', 'github']);
  expect([code, out]).toEqual([
    1,
    '::error file=a%2Cb/values/v.json,line=1,endLine=1,col=11,endColumn=21,title=unknown-name::config has no "1%25%0A::x".\n',
  ]);
});

test('--format sarif gives each finding its rule, place and fixes', async () => {
  const { journey, cwd } = workspace({
    'my shop/journey.json': SOUND,
    'my shop/scenarios/one.json': MISSPELT['a/scenarios/one.json'],
  });
  const { code, out } = await journey(['lint', join(cwd, 'my shop'), '--format', 'sarif']);
  const { version, runs } = JSON.parse(out);
  const [{ tool, results }] = runs;
  const artifactLocation = { uri: 'my%20shop/scenarios/one.json' };
  expect([code, version]).toEqual([1, '2.1.0']);
  expect(results).toMatchObject([
    {
      ruleId: 'unknown-key',
      level: 'error',
      message: { text: MESSAGE },
      locations: [{ physicalLocation: { artifactLocation, region: { startLine: 1, startColumn: 3, endColumn: 10 } } }],
      fixes: [{ artifactChanges: [{ artifactLocation, replacements: [{ insertedContent: { text: 'title' } }] }] }],
    },
  ]);
  expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject({
    id: 'unknown-key',
    defaultConfiguration: { level: 'error' },
  });
});

test('--fix tells what it mended, and then what is left', async () => {
  const { journey, read } = workspace({ 'a/journey.json': SOUND, 'a/values/v.json': '"{{1 = config.x}}" // Note' });
  const { code, out } = await journey(['lint', 'a', '--fix']);
  expect(read('a/values/v.json')).toBe('"{{1 == config.x}}" // Note');
  expect(code).toBe(1);
  expect(out).toMatch(
    /^a\/values\/v.json:1:6: mended: Change = to == .*\nMended 1 fault in 1 file.\n\n.*:1:16: error.*\n.*1 == config/,
  );
});

test('--fix keeps other formats free of its own report', async () => {
  const { code, out, err } = await workspace(MISSPELT).journey(['lint', 'a', '--fix', '--format', 'json']);
  expect([code, JSON.parse(out)]).toEqual([0, { findings: [] }]);
  expect(err).toContain('Mended 1 fault');
});

test("--fix keeps a link and a file's permissions, and leaves nothing behind", async () => {
  const { journey, cwd, read } = workspace({ 'shared/main.json': { ...SOUND, start: 'Ask' }, 'a/README.md': '' });
  const [link, target] = [join(cwd, 'a/journey.json'), join(cwd, 'shared/main.json')];
  symlinkSync(target, link);
  chmodSync(target, 0o640);
  await journey(['lint', 'a', '--fix']);
  expect(JSON.parse(read('shared/main.json'))).toEqual(SOUND);
  expect([lstatSync(link).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o640]);
  expect(readdirSync(join(cwd, 'shared'))).toEqual(['main.json']);
});

test('no file is replaced if one was edited meanwhile', () => {
  const { cwd, read } = workspace({ one: 'old', two: 'edited' });
  const replacements = ['one', 'two'].map((name) => ({ path: join(cwd, name), before: 'old', after: 'new' }));
  expect(() => replaceFiles(replacements)).toThrow('was edited meanwhile');
  expect([readdirSync(cwd), read('one'), read('two')]).toEqual([['one', 'two'], 'old', 'edited']);
});
