import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { SOUND, workspace } from '../workspace.ts';

const WRITE = ['types', 'a', '--out', 'a.ts'];
const CHECK = [...WRITE, '--check'];

test('--check fails for a missing file, says how to write it, and writes nothing', async () => {
  const { cwd, journey } = workspace({ 'a/journey.json': SOUND });
  expect(await journey(['types', 'a', '--out', 'my types/a.ts', '--check'])).toEqual({
    code: 1,
    out: "my types/a.ts is missing. Write it again with:\n\n  journey types a --out 'my types/a.ts'\n",
    err: '',
  });
  expect(readdirSync(cwd)).toEqual(['a']);
});

test('--check fails once the journey has changed, and leaves the file alone', async () => {
  const { journey, read, write } = workspace({ 'a/journey.json': SOUND });
  await journey(WRITE);
  const written = read('a.ts');
  write('a/journey.json', { ...SOUND, config: { rate: 1 } });
  expect(await journey(CHECK)).toMatchObject({ code: 1, out: expect.stringContaining('a.ts is out of date.') });
  expect(read('a.ts')).toBe(written);
});

test('--check passes for a fresh file, also with CRLF and a byte-order mark', async () => {
  const { journey, read, write } = workspace({ 'a/journey.json': SOUND });
  await journey(WRITE);
  expect(await journey(CHECK)).toEqual({ code: 0, out: 'a.ts is up to date.\n', err: '' });
  write('a.ts', `\uFEFF${read('a.ts').replaceAll('\n', '\r\n')}`);
  expect((await journey(CHECK)).code).toBe(0);
});

test('tsc rejects an answer of the wrong shape, and nothing else', async () => {
  const { cwd, journey } = workspace({
    'a/journey.json': SOUND,
    'tsconfig.json': { compilerOptions: { strict: true, noEmit: true, lib: ['es5'], types: [], skipLibCheck: true } },
    'use.ts': `import type { Answers } from './a';
export const right: Answers = { name: 'Al' };
export const wrong: Answers = { name: 7 };`,
  });
  await journey(WRITE);
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd, encoding: 'utf8' });
  expect(stdout).toMatch(/^use\.ts\(3,\d+\): error TS2322: Type 'number' is not assignable to type 'string.*\n$/);
});
