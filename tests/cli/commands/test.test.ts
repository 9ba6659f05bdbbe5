import { expect, test } from 'vitest';
import { SOUND, workspace } from '../workspace.ts';

const greeting = {
  title: 'Greets',
  examples: [{ name: 'Ann' }, { name: 'Bo' }],
  steps: [
    { open: '/' },
    { answer: { name: '{{example.name}}' } },
    { submit: true },
    { expect: { shows: ['Hello, {{example.name}}'] } },
  ],
};

const testWith = (scenarios: Record<string, string | object>) =>
  workspace({ 'a/journey.json': SOUND, ...scenarios }).journey(['test', 'a']);

test('each example row counts as a scenario', async () => {
  expect(await testWith({ 'a/scenarios/a.json': greeting })).toEqual({
    code: 0,
    out: expect.stringMatching(/^pass {2}Greets.*\npass {2}Greets.*\n2 passed, 0 failed\n$/),
    err: '',
  });
});

test('a failure points into the scenario', async () => {
  const scenario = '{ "title": "Wrong", "steps": [\n{ "open": "/" },\n{ "expect": { "screen": "done" } }] }';
  const { code, out } = await testWith({ 'a/scenarios/a.json': scenario });
  expect(code).toBe(1);
  expect(out.split('\n')).toEqual([
    'FAIL  Wrong',
    expect.stringMatching(/^a\/scenarios\/a\.json:3:25: .*"ask"/),
    '  The screen "ask" held: "Ask", "Name", "Continue".',
    '  3 | { "expect": { "screen": "done" } }] }',
    '    |                         ^^^^^^',
    '',
    '0 passed, 1 failed',
    '',
  ]);
});

test.each(['b.json', 'b.json.txt'])('a scenario that does not load from %s fails, and the rest run', async (name) => {
  const { code, out } = await testWith({ 'a/scenarios/a.json': greeting, [`a/scenarios/${name}`]: '{' });
  expect(code).toBe(1);
  expect(out).toContain(`FAIL  a/scenarios/${name}\n`);
  expect(out).toMatch(/\n2 passed, 1 failed\n$/);
});

test('a journey with no scenarios says so', async () => {
  expect(await testWith({})).toMatchObject({
    code: 0,
    out: 'There are no scenarios in a/scenarios.\n0 passed, 0 failed\n',
  });
});
