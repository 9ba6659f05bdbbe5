import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { whileServing } from '../serving.ts';
import { SOUND, workspace } from '../workspace.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const BACKEND = `
  import { UsageError } from ${JSON.stringify(pathToFileURL(fromRoot('server/index.ts')).href)};
  const migrations = [(db) => db.schema.createTable('notes').addColumn('text', 'text').execute()];
  export default async (api, { db, migrate }) => {
    await migrate(migrations);
    api.get('/notes', () => db.selectFrom('notes').selectAll().execute());
  };
  export const commands = {
    note: {
      description: 'Keeps a note',
      usage: 'TEXT',
      async run([text], { db, migrate, print }) {
        if (text === undefined) throw new UsageError('The text is missing.');
        if (text === '') throw new Error('The text is empty.');
        await migrate(migrations);
        await db.insertInto('notes').values({ text }).execute();
        print('Kept');
      },
    },
    echo: { description: 'Repeats', run: async (args, { print, cwd }) => print(JSON.stringify({ args, cwd })) },
  };`;
const FILES = { 'a/journey.json': SOUND, 'a/backend/index.js': BACKEND };
const LIST = 'Commands:\n  note TEXT\n      Keeps a note\n  echo\n      Repeats\n';

test('from a process of its own, a command writes to the database of a running server', async () => {
  const space = workspace(FILES);
  await whileServing(space, { args: ['a'] }, async ([url]) => {
    const line = [fromRoot('bin/journey.js'), 'run', 'a', 'note', 'Zoë’s desk'];
    const { stdout } = await promisify(execFile)(process.execPath, line, { cwd: space.cwd, env: {} });
    expect(stdout).toBe('Kept\n');
    expect(await (await fetch(new URL('api/notes', url))).json()).toEqual([{ text: 'Zoë’s desk' }]);
  });
}, 60_000);

test('a command gets its own arguments and options in order, without --data', async () => {
  const { cwd, journey } = workspace(FILES);
  const { out } = await journey(['run', 'a', 'echo', 'one', '--replace', '--data', 'db', 'two']);
  expect(JSON.parse(out)).toEqual({ args: ['one', '--replace', 'two'], cwd });
  expect([existsSync(join(cwd, 'db/journey.sqlite')), existsSync(join(cwd, 'a/.data'))]).toEqual([true, false]);
});

test.each([
  [[], 0, LIST, ''],
  [['ntoe'], 2, '', `error: "a" has no command "ntoe". Did you mean "note"?\n${LIST}`],
  [['constructor'], 2, '', `error: "a" has no command "constructor".\n${LIST}`],
  [['note'], 2, '', 'error: The text is missing.\nUsage: journey run a note TEXT\n'],
  [['note', ''], 1, '', 'error: The text is empty.\n'],
])('run a %j exits with %i', async (args, code, out, err) => {
  expect(await workspace(FILES).journey(['run', 'a', ...args])).toEqual({ code, out, err });
});

test.each([
  [{}, '"a" has no commands.'],
  [{ 'a/backend/index.js': 'export default () => {};' }, '"a" has no commands.'],
  [
    { 'a/backend/index.js': 'export default () => {}; export const commands = { note() {} };' },
    'The command "note" in a/backend/index.js must be an object with a "description" and a "run" function.',
  ],
])('the backend %j has nothing to run', async (files, message) => {
  const { journey } = workspace({ 'a/journey.json': SOUND, ...files });
  expect(await journey(['run', 'a', 'note'])).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});

test('no command runs for a journey with errors', async () => {
  const { journey } = workspace({ ...FILES, 'a/journey.json': { ...SOUND, start: 'nowhere' } });
  expect(await journey(['run', 'a', 'echo'])).toMatchObject({ code: 1, out: '' });
});
