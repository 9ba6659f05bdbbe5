import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SOUND, workspace } from '../workspace.ts';

const journeyWith = (next: object[], max?: number) => ({
  ...SOUND,
  screens: {
    ask: {
      title: 'Ask',
      blocks: [
        { type: 'number', name: 'n', label: 'N', max },
        { type: 'text', name: 'code', label: 'Code', pattern: '^[A-Z]{8}$' },
      ],
      next: 'check',
    },
    check: { title: 'Check', next },
    done: { title: 'Done', final: true },
  },
});

const STAYS = [{ when: 'answers.n > 70', stay: 'Too many' }, { go: 'done' }];
const trapped = () => workspace({ 'a/journey.json': journeyWith(STAYS) });
const EXPLORE = ['test', 'a', '--explore'];

test('a dead end fails the command, and nothing is written unasked', async () => {
  const { cwd, journey } = trapped();
  const { code, out } = await journey(EXPLORE);
  expect(code).toBe(1);
  expect(out).toMatch(/\na\/journey\.json:\d+:\d+: dead end on "check": Whatever is answered here, "next" stays\./);
  expect(out).toMatch(/\n1 dead end, 0 errors, 0 warnings, 0 unsolved, 0 unreached\n0 passed, 1 failed\n$/);
  expect(readdirSync(join(cwd, 'a'))).toEqual(['journey.json']);
});

test('a saved scenario replays to the dead end', async () => {
  const { journey, read } = trapped();
  await journey([...EXPLORE, '--out', 'a/scenarios']);
  expect(JSON.parse(read('a/scenarios/dead-end-check.json')).steps.at(-1)).toEqual({
    expect: { screen: 'check', shows: ['Too many'] },
  });
  expect(await journey(['test', 'a'])).toEqual({
    code: 0,
    out: 'pass  Dead end on "check"\n1 passed, 0 failed\n',
    err: '',
  });
});

test('--out replaces no file, and saves no second copy', async () => {
  const { cwd, journey, read, write } = trapped();
  write('found/dead-end-check.json', 'mine');
  await journey([...EXPLORE, '--out', 'found']);
  await journey([...EXPLORE, '--out', 'found']);
  expect(read('found/dead-end-check.json')).toBe('mine');
  expect(readdirSync(join(cwd, 'found')).sort()).toEqual(['dead-end-check-2.json', 'dead-end-check.json']);
});

test('an unreached branch is reported, and passes', async () => {
  const { code, out } = await workspace({ 'a/journey.json': journeyWith(STAYS, 50) }).journey(EXPLORE);
  expect(code).toBe(0);
  expect(out).toContain('condition never true: answers.n > 70\n  {\n    "title"');
});

test('the seed alone decides the output', async () => {
  const { journey } = trapped();
  const withSeed = async (seed: string) =>
    (await journey([...EXPLORE, '--seed', seed])).out.replace(/\(seed \d+\)/, '');
  const first = await withSeed('7');
  expect(await withSeed('7')).toBe(first);
  expect(await withSeed('8')).not.toBe(first);
});

test('it says when the limit cut it short, and only then', async () => {
  const { journey } = trapped();
  expect((await journey([...EXPLORE, '--limit', '1'])).out).toContain(
    'Stopped at the limit of 1 visit (seed 1) with more to try',
  );
  expect((await journey(EXPLORE)).out).toMatch(/Followed every lead, in \d+ visits/);
});

test.each([
  [['--explore', '--limit', '0'], '--limit needs a whole number from 1 up'],
  [['--explore', '--seed', 'x'], '--seed needs a whole number'],
  [['--explore', '--out', 'a/journey.json'], 'a file is in the way'],
  [['--seed', '1'], '--seed goes with --explore'],
  [['--out', 'found'], '--out goes with --explore'],
])('%j cannot run', async (args, message) => {
  expect(await trapped().journey(['test', 'a', ...args])).toMatchObject({
    code: 2,
    err: expect.stringContaining(message),
  });
});
