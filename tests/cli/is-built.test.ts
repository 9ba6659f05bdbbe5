import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isBuilt, stampOf } from '../../bin/is-built.js';
import { updateScripts } from '../../scripts/package/update-scripts.ts';
import { workspace } from './workspace.ts';

function checkout() {
  const { cwd } = workspace({ 'a.ts': 'one' });
  const source = join(cwd, 'a.ts');
  const build = (scripts: Record<string, string> = { 'cli.js': 'one' }) =>
    updateScripts(cwd, new Map(Object.entries(scripts)), { 'a.ts': stampOf(source) });
  return { cwd, source, build };
}

test('a checkout counts as built only once it is', () => {
  const { cwd, build } = checkout();
  expect(isBuilt(cwd)).toBe(false);
  build();
  expect(isBuilt(cwd)).toBe(true);
});

test.each([
  ['edited', (source: string) => writeFileSync(source, 'other')],
  ['replaced by an older file', (source: string) => utimesSync(source, 1, 1)],
  ['removed', (source: string) => rmSync(source)],
])('a build is out of date once a source is %s', (_, change) => {
  const { cwd, source, build } = checkout();
  build();
  change(source);
  expect(isBuilt(cwd)).toBe(false);
});

test('building again leaves alone the scripts that are right, and replaces or removes the others', () => {
  const { cwd, build } = checkout();
  const kept = join(cwd, 'lib/kept.js');
  build({ 'cli.js': 'one', 'kept.js': 'same', 'old.js': 'old' });
  utimesSync(kept, 1, 1);
  build({ 'cli.js': 'two', 'kept.js': 'same' });
  expect(statSync(kept).mtimeMs).toBe(1000);
  expect(readFileSync(join(cwd, 'lib/cli.js'), 'utf8')).toBe('two');
  expect(readdirSync(join(cwd, 'lib')).sort()).toEqual(['cli.js', 'kept.js', 'sources.json']);
});
