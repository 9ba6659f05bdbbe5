import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publish } from '../../cli/publish.ts';
import { workspace } from './workspace.ts';

const SITES = {
  'one/index.html': 'one',
  'one/old/index.html': 'one',
  'one/config.json': '{}',
  'two/index.html': 'two',
  'two/config.json': '{}',
};

function setUp(files: Record<string, string> = {}) {
  const space = workspace({ ...SITES, ...files });
  const out = join(space.cwd, 'out');
  return {
    ...space,
    publish: (site: string) => publish(join(space.cwd, site), out, 'out'),
    listing: () => readdirSync(out).sort(),
  };
}

test('a rebuild removes what the last build wrote, and nothing else', async () => {
  const { publish, write, read, listing } = setUp({ 'out/CNAME': 'example.com' });
  await publish('one');
  write('out/config.json', '{ "api": "/live" }');
  await publish('two');
  expect(listing()).toEqual(['.journey-build', 'CNAME', 'config.json', 'index.html']);
  expect([read('out/index.html'), read('out/config.json')]).toEqual(['two', '{ "api": "/live" }']);
});

test("someone else's file is never replaced", async () => {
  const { publish, read, listing } = setUp({ 'out/index.html': 'mine' });
  await expect(publish('one')).rejects.toThrow('"out/index.html" was not written by an earlier build');
  expect([listing(), read('out/index.html')]).toEqual([['index.html'], 'mine']);
});

test('an edited record removes nothing outside the folder', async () => {
  const { publish, read } = setUp({ 'out/.journey-build': '../keep.txt\n', 'keep.txt': 'kept' });
  await publish('two');
  expect(read('keep.txt')).toBe('kept');
});
