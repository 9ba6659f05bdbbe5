import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { SOUND, workspace } from './workspace.ts';

const READERS = [['test'], ['serve'], ['build', '--out', 'out'], ['schema', '--out', 'out'], ['types', '--out', 'out']];

test('--version prints the version', async () => {
  expect(await workspace().journey(['--version'])).toEqual({ code: 0, out: `${manifest.version}\n`, err: '' });
});

test.each(['new', 'lint', 'test', 'serve', 'build', 'schema', 'types'])('%s --help gives an example', async (name) => {
  const { code, out } = await workspace().journey([name, '--help']);
  expect(code).toBe(0);
  expect(out).toContain(`Example:\n  journey ${name} my-journey`);
});

test.each([
  [[], 'Usage: journey'],
  [['lnit', 'a'], 'Did you mean lint?'],
  [['lint'], 'missing required argument'],
  [['lint', 'hello', '--format', 'xml'], 'Allowed choices are text, json'],
  [['schema', 'hello'], "required option '--out <dir>'"],
  [['lint', 'helo'], 'There is no folder "helo". Did you mean "hello"?'],
  [['lint', 'notes.txt'], '"notes.txt" is a file.'],
  [['lint', '.'], '"." is not a journey. The folder has no journey.json.'],
  [['schema', 'hello', '--out', 'notes.txt'], 'Cannot use "notes.txt": a file is in the way of a folder.'],
])('%j is unable to run', async (args, message) => {
  const { journey } = workspace({ 'hello/journey.json': SOUND, 'notes.txt': '' });
  expect(await journey(args)).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});

test.each(READERS)('%s refuses a broken journey and writes nothing', async (...args) => {
  const { cwd, journey } = workspace({ 'a/journey.json': '{ "format": 1\n  "id": "a" }' });
  expect(await journey([...args, 'a'])).toEqual({
    code: 1,
    out: '',
    err: [
      'a/journey.json:1:14: error: A comma is missing here. [syntax]',
      '  1 | { "format": 1',
      '    |              ^',
      '',
      'The journey has 1 error to fix first.\n',
    ].join('\n'),
  });
  expect(readdirSync(cwd)).toEqual(['a']);
});
