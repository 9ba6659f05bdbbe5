import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SOUND, workspace } from '../../workspace.ts';
import { bench } from '../bench.ts';

describe('who the workbench answers', () => {
  it('listens on 127.0.0.1, and refuses another host, origin or site', async () => {
    const { url } = await bench();
    const statusWith = (headers: Record<string, string>, path = '/_workbench/api/folder') =>
      new Promise((done, fail) => {
        const options = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
        request(url + path, options, (reply) => done(reply.resume().statusCode))
          .on('error', fail)
          .end('{}');
      });
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(await statusWith({ origin: url, 'sec-fetch-site': 'same-origin' })).toBe(200);
    expect(await statusWith({ host: `elsewhere.example:${new URL(url).port}` })).toBe(403);
    expect(await statusWith({ origin: 'http://elsewhere.example' })).toBe(403);
    expect(await statusWith({ origin: 'null' }, '/preview/api/orders')).toBe(403);
    expect(await statusWith({ 'sec-fetch-site': 'same-site' })).toBe(403);
    expect(await statusWith({ 'content-type': 'text/plain' })).toBe(415);
  });

  it('says so when its port is taken', async () => {
    const { url, journey } = await bench();
    const { code, err } = await journey(['dev', 'j', '--port', new URL(url).port]);
    expect([code, err]).toEqual([2, expect.stringContaining('is already in use')]);
  });
});

describe('what it reads and writes', () => {
  it('stays inside the folder, and follows no link', async () => {
    const { cwd, url, ask, save, read } = await bench({
      'j/.data/key.json': '"SECRET"',
      'j/backend/seed.json': '"SECRET"',
      'j/assets/a.txt': 'a',
    });
    symlinkSync(join(cwd, 'outside'), join(cwd, 'j/linked'));
    symlinkSync(join(cwd, 'outside/secret.json'), join(cwd, 'j/assets/secret.json'));
    expect(Object.keys((await ask('folder')).files)).toEqual(['assets/a.txt', 'journey.json']);

    const names = [
      '../outside/secret.json',
      join(cwd, 'outside/secret.json'),
      'a/../../b.json',
      '..\\b.json',
      'linked/secret.json',
      'linked/new.json',
      'assets/secret.json',
      '.data/key.json',
      'backend/seed.json',
      'functions.ts',
    ];
    for (const name of names) expect([name, (await save(name, '1')).status]).toEqual([name, 403]);
    expect([readdirSync(join(cwd, 'outside')), read('outside/secret.json')]).toEqual([['secret.json'], '"SECRET"']);

    expect(await (await fetch(`${url}/preview/assets/a.txt`)).text()).toBe('a');
    for (const path of [
      'assets/secret.json',
      'assets/..%2F..%2Foutside%2Fsecret.json',
      '.data/key.json',
      'journey.json',
    ]) {
      expect([path, (await fetch(`${url}/preview/${path}`)).status]).toEqual([path, 404]);
    }
  });

  it('overwrites a change on disk only once it has been shown, in Undo too', async () => {
    const { ask, hashOf, write, read } = await bench({ 'j/notes.md': 'first' });
    const base = await hashOf('notes.md');
    const save = (from: string | null) =>
      ask('save', { label: 'Edit', changes: [{ file: 'notes.md', text: 'mine', base: from }] });
    write('j/notes.md', 'theirs');
    const { conflicts } = await save(base);
    expect(conflicts).toMatchObject([{ file: 'notes.md', mine: 'mine', theirs: 'theirs' }]);
    expect((await save(null)).conflicts).toHaveLength(1);
    expect(read('j/notes.md')).toBe('theirs');
    await save(conflicts[0].hash);
    expect(read('j/notes.md')).toBe('mine');

    write('j/notes.md', 'later');
    const [again] = (await ask('travel', { way: 'undo' })).conflicts;
    expect(read('j/notes.md')).toBe('later');
    await ask('travel', { way: 'undo', overwrite: { 'notes.md': again.hash } });
    expect(read('j/notes.md')).toBe('theirs');
    await ask('travel', { way: 'redo' });
    expect(read('j/notes.md')).toBe('later');
  });

  it('writes every file of a change or none, and leaves nothing behind', async () => {
    const { cwd, ask, hashOf, read } = await bench({ 'j/a.md': 'old', 'j/plain.md': 'a file, not a folder' });
    mkdirSync(join(cwd, 'j/folder.md'));
    for (const file of ['plain.md/b.md', 'folder.md']) {
      const changes = [
        { file: 'a.md', text: 'new', base: await hashOf('a.md') },
        { file, text: 'new', base: null },
      ];
      expect((await ask('save', { label: 'Both', changes })).message).toContain(`"${file}"`);
      expect(read('j/a.md')).toBe('old');
    }
    expect(readdirSync(join(cwd, 'j'))).toEqual(['a.md', 'folder.md', 'journey.json', 'plain.md']);
  });

  it.each(['utf8', 'utf16le'] as const)(
    'replaces a file in one step, keeping its mode, mark, line ends and %s',
    async (encoding) => {
      const { cwd, ask, save } = await bench({ 'j/a.json': Buffer.from('\uFEFF[\r\n"é"\r\n]', encoding) });
      const path = join(cwd, 'j/a.json');
      chmodSync(path, 0o640);
      const { ino } = statSync(path);
      expect((await ask('folder')).files['a.json'].text).toBe('[\n"é"\n]');
      await save('a.json', '[\n"é",\n2\n]');
      expect(readFileSync(path)).toEqual(Buffer.from('\uFEFF[\r\n"é",\r\n2\r\n]', encoding));
      expect([statSync(path).mode & 0o777, statSync(path).ino === ino]).toEqual([0o640, false]);
    },
  );
});

describe('the preview', () => {
  it('does not call a setting unused that the back end reads', async () => {
    const { ask } = await bench({
      'j/journey.json': { ...SOUND, config: { fee: 1, spare: 2 } },
      'j/backend/prices.ts': 'export const feeOf = (config) => config.fee;',
    });
    expect((await ask('lint', { drafts: {} })).map(({ message }) => message)).toEqual([
      expect.stringContaining('spare'),
    ]);
  });

  it('keeps the last good build while the journey is broken, and lints what is not saved', async () => {
    const { url, ask, save } = await bench();
    const { id } = await ask('build');
    const broken = JSON.stringify(SOUND).replace('answers.name', 'answers.nmae');
    expect(await ask('lint', { drafts: { 'journey.json': broken } })).toContainEqual(
      expect.objectContaining({ rule: 'unknown-name', fixes: expect.any(Array) }),
    );
    await save('journey.json', broken);
    expect(await ask('build')).toMatchObject({ id, errors: [{ rule: 'unknown-name' }] });
    expect((await (await fetch(`${url}/_workbench/journey.json`)).json()).buildId).toBe(id);
  });

  it('is sent the journey’s own functions', async () => {
    const custom = { functions: { twice: { parameters: { n: { type: 'number' } }, returns: { type: 'number' } } } };
    const { url } = await bench({
      'j/journey.json': { ...SOUND, custom, values: { four: '{{custom.twice(2)}}' } },
      'j/functions.ts': 'export const twice = (n: number) => n * 2;',
    });
    const { code } = await (await fetch(`${url}/_workbench/journey.json`)).json();
    const source = await (await fetch(url + code)).text();
    const { functions } = await import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`);
    expect(functions.twice(21)).toBe(42);
  });

  it.each([
    ['export const twice = (n: number) => n * ;', /^functions\.ts cannot be loaded: .*Unexpected ";"/s],
    ['export const thrice = (n: number) => n * 3;', /^functions\.ts must export a function "twice"/],
  ])('is told what is wrong with the functions in: %s', async (source, message) => {
    const custom = { functions: { twice: { parameters: { n: { type: 'number' } }, returns: { type: 'number' } } } };
    const { url } = await bench({
      'j/journey.json': { ...SOUND, custom, values: { four: '{{custom.twice(2)}}' } },
      'j/functions.ts': source,
    });
    expect((await (await fetch(`${url}/_workbench/journey.json`)).json()).message).toMatch(message);
  });
});

it('puts nothing of the workbench in a visitor’s site', async () => {
  const { cwd, journey } = workspace({ 'j/journey.json': SOUND });
  expect((await journey(['build', 'j', '--out', 'site'])).code).toBe(0);
  const files = readdirSync(join(cwd, 'site'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const site = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join('\n');
  expect(site).toContain('journey-title');
  expect(site.match(/workbench|createPlayer|cm-editor/gi)).toBeNull();
});
