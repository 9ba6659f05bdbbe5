import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../workspace.ts';

const SURVEY = '{\n  "elements": [\n    { "type": "text", "name": "town", "correctAnswer": "York" }\n  ]\n}\n';

test('it writes a journey that lints, and lists what it left out', async () => {
  const { journey, read } = workspace({ 'quiz.json': SURVEY });
  const { code, out } = await journey(['import', 'quiz.json', '--out', 'forms/quiz']);
  expect(code).toBe(0);
  for (const list of [out, read('forms/quiz/import-notes.txt')]) {
    expect(list).toContain('quiz.json:3:39  elements[0].correctAnswer');
  }
  expect(await journey(['lint', 'forms/quiz'])).toMatchObject({ code: 0 });
});

test('it takes a uiSchema from a second file', async () => {
  const { journey, read } = workspace({
    's.json': { properties: { a: { type: 'string' } } },
    'ui.json': { a: { 'ui:widget': 'textarea' } },
  });
  await journey(['import', 's.json', '--ui-schema', 'ui.json', '--out', 'form']);
  expect(JSON.parse(read('form/screens/form.json')).blocks[0].type).toBe('textarea');
});

test.each([
  ['cut short', SURVEY.slice(0, 40), 'cut off'],
  ['empty', '', 'is empty'],
  ['not JSON', 'name,town\nAnn,York', 'is not JSON'],
  ['other JSON', '{ "name": "shop" }', 'is not a form'],
  ['a list', '[1]', 'it holds a list'],
  ['without questions', '{ "pages": [] }', 'has no question'],
])('a file that is %s gets a message, and no folder', async (_, content, cause) => {
  const { journey, cwd } = workspace({ 'form.json': content });
  const { code, err } = await journey(['import', 'form.json', '--out', 'out']);
  expect(code).toBe(2);
  expect(err).toContain(cause);
  expect(err).toContain('Expected a SurveyJS definition');
  expect(existsSync(join(cwd, 'out'))).toBe(false);
});

test('an existing folder is left as it is', async () => {
  const { journey, cwd } = workspace({ 'quiz.json': SURVEY, 'out/notes.txt': 'mine' });
  const { code, err } = await journey(['import', 'quiz.json', '--out', 'out']);
  expect([code, readdirSync(join(cwd, 'out'))]).toEqual([2, ['notes.txt']]);
  expect(err).toContain('nothing was written');
});
