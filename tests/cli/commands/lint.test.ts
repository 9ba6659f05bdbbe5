import { expect, test } from 'vitest';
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
