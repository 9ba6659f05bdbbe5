import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { workspace } from '../workspace.ts';
import { editorOn, range } from './editor.ts';
import { SAMPLE } from './sample.ts';

test('an editor works with the real command, from start to shutdown', async () => {
  const { cwd } = workspace(SAMPLE);
  const child = spawn(process.execPath, [
    resolve('bin/journey.js'),
    'lsp',
    '--stdio',
    '--clientProcessId',
    `${process.pid}`,
  ]);
  onTestFinished(() => void child.kill());
  const printed = { out: '', err: '' };
  child.stdout.on('data', (chunk: Buffer) => (printed.out += chunk.toString('latin1')));
  child.stderr.on('data', (chunk: Buffer) => (printed.err += chunk.toString()));
  const connection = createProtocolConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const editor = editorOn(connection, cwd);
  const file = 'screens/last-step.json';
  const position = { line: 1, character: 24 };

  const textDocument = {
    hover: { contentFormat: ['markdown'] },
    completion: { completionItem: { snippetSupport: true } },
  };
  expect(await editor.start({ textDocument })).toMatchObject({ serverInfo: { name: 'journey' } });
  await editor.open(file, '{\r\n"title": "😀 {{answers.size}}"\r\n}');
  await editor.sees(file, []);

  await editor.change(file, 'ez', range(1, 25, 27));
  await editor.sees(file, [{ code: 'unknown-name', source: 'journey', range: range(1, 23, 27) }]);
  expect(await editor.ask('completion', file, { position })).toContainEqual(
    expect.objectContaining({
      label: 'size',
      detail: 'a number',
      textEdit: { range: range(1, 23, 27), newText: 'size' },
    }),
  );
  expect(await editor.ask('completion', file, { position: { line: 1, character: 15 } })).toContainEqual(
    expect.objectContaining({ insertTextFormat: 2, textEdit: { range: range(1, 15, 22), newText: 'money($1)' } }),
  );
  expect(await editor.ask('codeAction', file, { range: range(1, 24, 24), context: { diagnostics: [] } })).toMatchObject(
    [{ kind: 'quickfix', edit: { changes: { [editor.uriOf(file)]: [{ range: range(1, 23, 27), newText: 'size' }] } } }],
  );
  expect(await editor.ask('codeAction', file, { range: range(0, 0, 1), context: { diagnostics: [] } })).toEqual([]);

  await editor.change(file, 'size', range(1, 23, 27));
  await editor.sees(file, []);
  expect(await editor.ask('hover', file, { position })).toEqual({
    contents: { kind: 'markdown', value: expect.stringContaining('size: a number\n```\n\nHow many?') },
    range: range(1, 23, 27),
  });
  expect(await editor.ask('definition', file, { position })).toEqual([
    { uri: editor.uriOf('screens/about.json'), range: range(5, 6, 12) },
  ]);

  expect(await connection.sendRequest('shutdown')).toBeNull();
  const closed = once(child, 'close');
  await connection.sendNotification('exit');
  expect(await closed).toEqual([0, null]);
  const [beforeFirst, ...messages] = printed.out.split('Content-Length: ').map((message) => message.split('\r\n\r\n'));
  expect([beforeFirst, printed.err]).toEqual([[''], '']);
  expect(messages.filter(([length, body]) => body?.length !== Number(length))).toEqual([]);
});
