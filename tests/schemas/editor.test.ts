import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import json from 'vscode-json-languageservice';

const service = json.getLanguageService({
  schemaRequestService: (uri) => readFile(new URL(uri), 'utf8'),
  workspaceContext: { resolveRelativePath: (path, base) => new URL(path, base).href },
});

/** A file beside the schemas' folder, with the cursor at `|`. */
function open(kind: string, keys: string) {
  const marked = `{ "$schema": "./schemas/${kind}.schema.json", ${keys} }`;
  const document = json.TextDocument.create(pathToFileURL(`${kind}.json`).href, 'json', 0, marked.replace('|', ''));
  return [document, document.positionAt(marked.indexOf('|')), service.parseJSONDocument(document)] as const;
}

async function offered(kind: string, keys: string): Promise<string[]> {
  const list = await service.doComplete(...open(kind, keys));
  return (list?.items ?? []).map(({ label }) => label.replaceAll('"', '')).sort();
}

async function explained(kind: string, keys: string): Promise<string> {
  return JSON.stringify((await service.doHover(...open(kind, keys)))?.contents).replaceAll('\\', '');
}

test("a block is offered its own type's keys", async () => {
  const keys = await offered('journey', '"screens": { "a": { "blocks": [{ "type": "number", | }] } }');
  expect(keys).toEqual(expect.arrayContaining(['name', 'label', 'min', 'max', 'integer', 'when', 'rules']));
  expect(keys.filter((key) => ['options', 'mask', 'text', 'blocks'].includes(key))).toEqual([]);
});

test('a new block is offered every type but section', async () => {
  const types = await offered('screen', '"blocks": [{ "type": | }]');
  expect(types).toEqual(expect.arrayContaining(['text', 'lookup', 'repeat', 'sections', 'table', 'link']));
  expect(types).not.toContain('section');
});

test('a new action is offered every kind', async () => {
  expect(await offered('screen', '"submit": [{ | }]')).toEqual(
    expect.arrayContaining(['call', 'run', 'set', 'clear', 'first', 'stay', 'go', 'notify', 'print']),
  );
});

test('an action is offered the keys of its kind', async () => {
  expect(await offered('actions', '"actions": [{ "set": "vars.x", | }]')).toEqual(['description', 'to', 'when']);
});

test("a key's values are offered", async () => {
  expect(await offered('call', '"url": "/", "encoding": |')).toEqual(['form', 'json']);
});

test.each([
  ['screen', '"blocks": [{ "type": "text", "name": "a", "ma|sk": "#" }]', '# is a digit'],
  ['screen', '"blocks": [{ "type": "text", "na|me": "a" }]', 'Where the answer goes'],
  ['screen', '"blocks": [{ "type": "loo|kup", "name": "a" }]', 'A type-ahead search'],
  ['part', '"blocks": [{ "type": "button", "actions": [{ "set": "vars.x", "t|o": 1 }] }]', 'The new value'],
  ['dialog', '"onCl|ose": []', 'dismisses the dialog'],
  ['shell', '"idle": [{ "after|Ms": 1 }]', 'without activity'],
  ['fragment', '"repl|ies": {}', 'What each call gets back'],
  ['value', '"fir|st": [{ "value": 1 }]', 'the first that matches'],
  ['scenario', '"steps": [{ "expect": { "hid|es": [] } }]', 'must not be on the page'],
])('pointing at a key of a %s explains it: %s', async (kind, keys, explanation) => {
  expect(await explained(kind, keys)).toContain(explanation);
});

test('a misspelt key is the only thing underlined', async () => {
  const [document, , parsed] = open(
    'screen',
    '"title": "A", "blocks": [{ "type": "text", "name": "a", "lable": "A" }]',
  );
  const problems = await service.doValidation(document, parsed);
  expect(problems.map(({ range }) => document.getText(range))).toEqual(['"lable"']);
});
