import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SOUND, workspace } from '../workspace.ts';

const titled = (title) => ({ ...SOUND, title });
const told = (before, after) => ({
  code: 0,
  err: '',
  out: expect.stringContaining(`title is now "${after}" (was "${before}")`),
});
const ENV = { PATH: process.env.PATH };

/** `empty` has no journey, `HEAD~1` and `HEAD` have one each, and the work tree has a third. */
function repository() {
  const space = workspace({ 'README.md': 'Shop' });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: space.cwd,
      env: ENV,
    });
  const commit = (files) => {
    for (const [name, content] of Object.entries(files)) space.write(name, content);
    git('add', '.');
    git('commit', '-qm', 'Edit');
  };
  git('init', '-qb', 'main');
  commit({});
  git('tag', 'empty');
  commit({ 'all/my shöp/journey.json': titled('One') });
  commit({ 'all/my shöp/journey.json': titled('Two') });
  space.write('all/my shöp/journey.json', titled('Three'));
  const diff = (args, inside = '') => space.journey(['diff', ...args], { env: ENV, cwd: join(space.cwd, inside) });
  return { ...space, commit, diff };
}

describe('of folders', () => {
  const FILES = {
    'a/journey.json': SOUND,
    'b/journey.json': titled('Hi'),
    'broken/journey.json': { ...SOUND, start: 'aks' },
  };

  it('passes whether or not anything changed, and needs no git', async () => {
    const { journey } = workspace(FILES);
    expect(await journey(['diff', 'a', 'a/journey.json'])).toEqual({ code: 0, out: 'No changes.\n', err: '' });
    expect(await journey(['diff', 'a', 'b'], { env: { PATH: '/nowhere' } })).toEqual(told('Hello', 'Hi'));
  });

  it('prints JSON', async () => {
    const { out } = await workspace(FILES).journey(['diff', 'a', 'b', '--format', 'json']);
    expect(JSON.parse(out)).toEqual({
      changes: [
        {
          topic: 'journey',
          kind: 'changed',
          text: 'The journey: the title is now "Hi" (was "Hello").',
          subjects: [{ kind: 'journey' }],
        },
      ],
      scenarios: { played: 0, failing: 0, changes: [] },
      savedVisits: [],
      migrations: { told: [], faults: [] },
    });
  });

  it('fails on a change that would lose answers, until it has its migration', async () => {
    const asking = (blocks, more = {}) => ({
      format: 1,
      id: 'a',
      title: 'A',
      start: 'a',
      screens: { a: { title: 'A', blocks } },
      ...more,
    });
    const { journey } = workspace({
      'old/journey.json': asking([{ type: 'text', name: 'fax', label: 'Fax' }]),
      'lossy/journey.json': asking([]),
      'mended/journey.json': asking([], { version: 2, migrations: [{ version: 2, drop: ['fax'] }] }),
    });
    expect(await journey(['diff', 'old', 'lossy'])).toMatchObject({
      code: 1,
      out: expect.stringContaining('"drop": ["fax"]'),
    });
    expect(await journey(['diff', 'old', 'mended'])).toMatchObject({
      code: 0,
      out: expect.stringContaining('`fax` are forgotten'),
    });
  });

  it.each([[['a', 'broken']], [['broken', 'a']]])('fails with the findings of a broken side in %j', async (args) => {
    expect(await workspace(FILES).journey(['diff', ...args])).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining('broken/journey.json:'),
    });
  });

  it('says when there is no repository, or no git', async () => {
    const { journey, cwd } = workspace(FILES);
    const outside = { env: { ...ENV, GIT_CEILING_DIRECTORIES: cwd } };
    expect(await journey(['diff', 'HEAD', 'a'], outside)).toMatchObject({
      code: 2,
      err: expect.stringContaining('is not in a git repository'),
    });
    expect((await journey(['diff', 'HEAD', 'a'], { env: { PATH: '/nowhere' } })).err).toContain('git is not installed');
  });
});

describe('of revisions', () => {
  it('reads each way of naming one, and leaves the index and the work tree alone', async () => {
    const { diff, cwd, read } = repository();
    const index = readFileSync(join(cwd, '.git/index'));
    expect(await diff(['HEAD~1', 'all/my shöp'])).toEqual(told('One', 'Three'));
    expect(await diff(['.', 'main'], 'all/my shöp')).toEqual(told('Three', 'Two'));
    expect(await diff(['HEAD~1', 'HEAD'], 'all/my shöp')).toEqual(told('One', 'Two'));
    expect(await diff(['HEAD~1', 'HEAD', '--dir', 'all/my shöp/'])).toEqual(told('One', 'Two'));
    expect(await diff(['HEAD~1:all/my shöp', 'HEAD'], 'all')).toEqual(told('One', 'Two'));
    expect(await diff(['HEAD~1:./my shöp', 'HEAD:my shöp/journey.json'], 'all')).toEqual(told('One', 'Two'));
    expect(readFileSync(join(cwd, '.git/index'))).toEqual(index);
    expect(read('all/my shöp/journey.json')).toContain('Three');
  });

  it('compares with the folder on disk when there is one argument', async () => {
    const { diff } = repository();
    expect(await diff(['HEAD'], 'all/my shöp')).toEqual(told('Two', 'Three'));
    expect(await diff(['HEAD~1', '--dir', 'all/my shöp'])).toEqual(told('One', 'Three'));
    expect(await diff(['../my shöp'], 'all/my shöp')).toMatchObject({ code: 0, out: 'No changes.\n' });
  });

  it('reads a range', async () => {
    const { diff } = repository();
    expect(await diff(['HEAD~1..main'], 'all/my shöp')).toEqual(told('One', 'Two'));
    expect(await diff(['HEAD~1..', '--dir', 'all/my shöp'])).toEqual(told('One', 'Two'));
    expect(await diff(['..HEAD~1', 'all/my shöp'])).toEqual(told('Two', 'One'));
    expect(await diff(['HEAD~1...main'])).toMatchObject({ code: 2, err: expect.stringContaining('two dots') });
  });

  it('reads a journey that has since been deleted', async () => {
    const { diff, cwd } = repository();
    rmSync(join(cwd, 'all'), { recursive: true });
    expect(await diff(['HEAD~1', 'HEAD', '--dir', 'all/my shöp'])).toEqual(told('One', 'Two'));
  });

  it('reads a journey at the top, with linked folders and binary files, as it is on disk', async () => {
    const { diff, commit, cwd } = repository();
    const { done, ask } = SOUND.screens;
    symlinkSync('all/screens', join(cwd, 'screens'));
    symlinkSync('nowhere', join(cwd, 'dangling'));
    commit({
      'journey.json': { ...SOUND, screens: { ask } },
      'all/screens/done.json': done,
      'assets/a.png': Uint8Array.of(0, 10, 255),
    });
    expect(await diff(['HEAD', '.'])).toEqual({ code: 0, out: 'No changes.\n', err: '' });
  });

  it('points into the revision when that is the broken side', async () => {
    const { diff, commit, write } = repository();
    commit({ 'j/journey.json': { ...SOUND, start: 'aks' } });
    write('j/journey.json', SOUND);
    expect(await diff(['HEAD', 'j'])).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^HEAD:j\/journey\.json:5:.*\n.*"aks"/),
    });
  });

  it('explains what it cannot read', async () => {
    const { diff } = repository();
    const refusal = (cause) => ({ code: 2, out: '', err: expect.stringContaining(cause) });
    expect(await diff(['mian', 'all/my shöp'])).toEqual(refusal('git has no branch, tag or commit "mian"'));
    expect(await diff(['main', 'all/my shop'])).toEqual(
      refusal('There is no folder "all/my shop". Did you mean "my shöp"?'),
    );
    expect(await diff(['empty', 'all/my shöp'])).toEqual(
      refusal('There was no journey in "all/my shöp" at revision "empty"'),
    );
    expect(await diff(['HEAD~1', 'HEAD'])).toEqual(refusal('--dir'));
    expect(await diff(['--', '--all', 'all/my shöp'])).toEqual(refusal('no branch, tag or commit "--all"'));
    expect(await diff(['$(echo HEAD)', 'all/my shöp'])).toEqual(refusal('no branch, tag or commit "$(echo HEAD)"'));
  });
});
