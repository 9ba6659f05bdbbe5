import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import * as lsp from 'vscode-languageserver/node';
import { serveEditor } from '../../../cli/lsp/server.ts';
import { SOUND, workspace } from '../workspace.ts';
import { editorOn, range } from './editor.ts';

const MAIN = { ...SOUND, screens: undefined };
const ASK = JSON.stringify(SOUND.screens.ask);
const journeyIn = (folder: string) => ({
  [`${folder}/journey.json`]: MAIN,
  [`${folder}/screens/ask.json`]: ASK,
  [`${folder}/screens/done.json`]: '\uFEFF{"title":"{{answers.name}}"}',
});

async function start(files: Record<string, string | object>, capabilities = {}) {
  const folder = workspace(files);
  const [up, down] = [new PassThrough(), new PassThrough()];
  serveEditor(lsp.createConnection(new lsp.StreamMessageReader(up), new lsp.StreamMessageWriter(down)));
  const connection = lsp.createProtocolConnection(new lsp.StreamMessageReader(down), new lsp.StreamMessageWriter(up));
  const editor = editorOn(connection, folder.cwd);
  await editor.start(capabilities);
  onTestFinished(() => connection.sendRequest('shutdown'));
  return { ...folder, ...editor };
}

test('an unsaved edit is reported in a closed file of its own journey, until it is thrown away', async () => {
  const editor = await start({ ...journeyIn('a b'), ...journeyIn('b') });
  await editor.open('b/screens/done.json', editor.read('b/screens/done.json'));
  await editor.open('a b/screens/ask.json', ASK.replace('"name":"name"', '"name":"other"'));
  await editor.sees('a b/screens/done.json', [{ code: 'unknown-name', range: range(0, 20, 24) }]);
  await editor.sees('b/screens/done.json', []);
  await editor.close('a b/screens/ask.json');
  await editor.sees('a b/screens/done.json', []);
});

test("the findings are lint's, in scenarios too", async () => {
  const editor = await start({
    ...journeyIn('a'),
    'a/scenarios/s.json': { titel: 'A' },
    'a/calls/c.json': '{ "url": ',
    'a/values/v.json': '1',
  });
  await editor.open('a/screens/ask.json', ASK);
  await editor.sees('a/screens/ask.json', []);
  const shown = editor.published.flatMap(({ uri, diagnostics }) =>
    diagnostics.map(({ code, message, range: { start } }) =>
      [uri, start.line + 1, start.character + 1, code, message].join(),
    ),
  );
  const findings: Record<string, string>[] = JSON.parse(
    (await editor.journey(['lint', 'a', '--format', 'json'])).out,
  ).findings;
  expect(findings.map(({ file }) => file)).toEqual(expect.arrayContaining(['a/calls/c.json', 'a/scenarios/s.json']));
  expect(shown.sort()).toEqual(
    findings
      .map(({ file = '', line, column, rule, message }) => [editor.uriOf(file), line, column, rule, message].join())
      .sort(),
  );
});

test('a byte-order mark that the editor sends counts as a character', async () => {
  const editor = await start(journeyIn('a'));
  await editor.open('a/screens/done.json', '\uFEFF{"title":"{{answers.nme}}"}');
  await editor.sees('a/screens/done.json', [{ range: range(0, 21, 24) }]);
  expect(await editor.ask('completion', 'a/screens/done.json', { position: { line: 0, character: 21 } })).toMatchObject(
    [{ textEdit: { range: range(0, 21, 24), newText: 'name' } }],
  );
});

test('a file that has never been saved is part of the journey', async () => {
  const editor = await start(journeyIn('a'));
  await editor.open('a/values/one.json', '1');
  await editor.open('a/screens/done.json', '{"title":"{{values.one}} {{values.seven}}"}');
  await editor.sees('a/screens/done.json', [{ message: expect.stringContaining('seven') }]);
});

test('a journey is followed on disk as it appears, changes and goes', async () => {
  const editor = await start({});
  await editor.open('a/screens/done.json', '{"title":"{{values.one}}"}');
  editor.write('a/journey.json', { ...MAIN, start: 'done' });
  await editor.sees('a/screens/done.json', [{ code: 'unknown-name' }]);
  editor.write('a/values/one.json', '{');
  await editor.sees('a/values/one.json', [{ code: 'syntax' }]);
  rmSync(join(editor.cwd, 'a'), { recursive: true });
  await editor.sees('a/values/one.json', []);
});

test('JSON that belongs to no journey is left alone', async () => {
  const editor = await start(journeyIn('a'));
  for (const file of ['screens/stray.json', 'a/package.json']) {
    await editor.open(file, '{ "');
    expect((await editor.ask('completion', file, { position: { line: 0, character: 3 } })) ?? []).toEqual([]);
  }
  await editor.open('a/screens/ask.json', ASK);
  await editor.sees('a/screens/ask.json', []);
  expect(editor.published.filter(({ uri }) => /stray|package/.test(uri))).toEqual([]);
});

test('an editor without snippets is sent plain text', async () => {
  const editor = await start(journeyIn('a'));
  await editor.open('a/screens/done.json', '{  }');
  expect(await editor.ask('completion', 'a/screens/done.json', { position: { line: 0, character: 2 } })).toContainEqual(
    expect.objectContaining({ textEdit: { range: range(0, 2, 2), newText: '"title": ""' } }),
  );
});

test('a label cannot put an image in a hover', async () => {
  const editor = await start(journeyIn('a'), { textDocument: { hover: { contentFormat: ['markdown'] } } });
  await editor.open('a/screens/ask.json', ASK.replace('"Name"', '"![a](b.png)"'));
  expect(await editor.ask('hover', 'a/screens/done.json', { position: { line: 0, character: 21 } })).toMatchObject({
    contents: { value: expect.stringContaining('!\\[a\\](b.png)') },
  });
});
