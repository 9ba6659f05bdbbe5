import { expect, test } from 'vitest';
import { workspace } from '../workspace.ts';

const JOURNEY = `{
  "format": 1, "id": "a", "title": "A", "start": "ask",
  "calls": { "send": { "method": "POST", "url": "/api/send" } },
  "screens": {
    "ask": { "title": "Ask", "blocks": [{ "type": "number", "name": "n", "label": "N" }], "next": [
      { "when": "answers.n > 5", "go": "many" },
      { "go": "done" }] },
    "many": { "title": "Many", "submit": [{ "call": "send" }], "next": "done" },
    "done": { "title": "Done" }
  }
}`;

const answering = (n: number) => ({
  title: `Answers ${n}`,
  replies: { send: [{}] },
  steps: [{ answer: { n } }, { submit: true }, ...(n > 5 ? [{ submit: true }] : []), { expect: { screen: 'done' } }],
});

const few = { 'a/journey.json': JOURNEY, 'a/scenarios/few.json': answering(1) };
const covering = (files: Record<string, string | object>, ...args: string[]) =>
  workspace(files).journey(['test', 'a', ...args]);

test('what no scenario reaches is listed with its place and text, before the usual last line', async () => {
  const { code, out } = await covering(few, '--coverage');
  expect(code).toBe(0);
  expect(out).toBe(`pass  Answers 1

No scenario reaches these:
a/journey.json:3:14: call never made: send
a/journey.json:6:7: row never taken: { "when": "answers.n > 5", "go": "many" }
a/journey.json:6:17: condition never true: answers.n > 5
a/journey.json:8:5: screen never reached: many

Screens     2 of 3   66.6%
Table rows  1 of 2     50%
Conditions  1 of 2     50%
Calls       0 of 1      0%
Overall     4 of 8     50%

1 passed, 0 failed
`);
});

test.each([
  ['50', 0],
  ['50.01', 1],
])('--min %s exits with %i at 50%%', async (min, code) => {
  const result = await covering(few, '--coverage', '--min', min);
  expect(result).toMatchObject({ code, out: expect.stringMatching(/\n1 passed, 0 failed\n$/) });
  expect(result.out.includes(`Coverage is 50%, below the minimum of ${min}%.`)).toBe(code === 1);
});

test('scenarios reach 100% between them', async () => {
  const { code, out } = await covering({ ...few, 'a/scenarios/many.json': answering(6) }, '--coverage', '--min', '100');
  expect(code).toBe(0);
  expect(out).not.toContain('No scenario reaches');
});

test.each(['', 'all', '-1', '101', '1e2', '0x10'])('--min "%s" cannot run', async (min) => {
  expect(await covering(few, '--coverage', `--min=${min}`)).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining('from 0 to 100'),
  });
});

test('--min alone cannot run', async () => {
  expect(await covering(few, '--min', '50')).toEqual({ code: 2, out: '', err: expect.stringContaining('--coverage') });
});
