import { expect, test } from 'vitest';
import { complete, definitions, hover, textOf } from '../../../cli/lsp/service/index.ts';
import { action, block, edited, inPart, type Marked, pointAt, screen, step } from './sample.ts';

const json = (value: object): string => JSON.stringify(value, null, 2);

const FILES = {
  'dialogs/help.json': json({ title: 'Need help?', blocks: [{ type: 'text', name: 'question', label: 'Question' }] }),
  'shell.json': json({ aside: [{ type: 'panel', id: 'basket', title: 'Basket', blocks: [] }] }),
  'scenarios/shared/start.json': json({ steps: [{ open: '/' }] }),
  'more.json': json({ openapi: '3.1.0', paths: { '/hours': { get: { operationId: 'getHours' } } } }),
};
const DETAILS = '{ "type": "details", "id": "more", "title": "More", "blocks": [] }';
const CALLS = 'status quote home.find';

const shell = (keys: string): Marked => ['shell.json', `{ ${keys} }`];
const dialog = (keys: string): Marked => ['dialogs/ask.json', `{ "title": "Ask", ${keys} }`];
const main = (keys: string): Marked => edited('journey.json', '"start"', `${keys}, "start"`);
const call = (keys: string): Marked => ['calls/extra.json', `{ "url": "/extra", ${keys} }`];
const quote = (keys: string): Marked => edited('calls/quote.json', '"url"', `${keys}, "url"`);
const fragment = (keys: string): Marked => ['scenarios/shared/other.json', `{ ${keys} }`];

async function offered(marked: Marked, others: Record<string, string> = {}): Promise<string[]> {
  return (await complete(...pointAt(marked, { ...FILES, ...others }))).map(({ label }) => label);
}

test.each<[string, Marked]>([
  ['header above aside footer onOpen idle chat description $schema', shell('‸')],
  ['small medium large', dialog('"size": "‸"')],
  ['help basket', action('"open": "‸"')],
  ['help basket more', screen(`"blocks": [${DETAILS}], "onEnter": [{ "close": "‸" }]`)],
  [
    'help basket more',
    inPart('"type": "details", "id": "more", "title": "More", "blocks": [], "onOpen": [{ "close": "‸" }]'),
  ],
  ['about last-step', shell('"above": [{ "type": "stepper", "steps": [{ "label": "A", "screens": ["‸"] }] }]')],
  [CALLS, main('"logging": { "call": "‸" }')],
  [CALLS, main('"text": { "call": "‸" }')],
  [`${CALLS} extra`, call('"token": "‸"')],
  [CALLS, block('"type": "botCheck", "name": "proof", "call": "‸"')],
  ['help', step('"expect": { "dialog": "‸" }')],
  [`${CALLS} find`, step('"expect": { "requested": { "‸" } }')],
  ['shared/start', ['scenarios/a.json', '{ "extends": ["‸"] }']],
  [`${CALLS} find`, fragment('"replies": { "‸" }')],
])('offers exactly %s (%#)', async (wanted, marked) => {
  expect((await offered(marked)).sort()).toEqual(wanted.split(' ').sort());
});

test.each<[string, Marked]>([
  ['question', ['dialogs/help.json', FILES['dialogs/help.json'].replace('{', '{ "submitWhen": "answers.‸",')]],
  ['size', shell('"footer": [{ "type": "button", "label": "A", "actions": [], "enabledWhen": "answers.‸" }]')],
  [
    'help',
    shell('"above": [{ "type": "stepper", "steps": [{ "label": "A", "screens": [], "doneWhen": "steps.‸" }] }]'),
  ],
  ['hasChat', shell('"idle": [{ "afterMs": 1, "actions": [], "when": "visit.‸" }]')],
  ['value', shell('"chat": { "global": "a", "onConversation": [{ "log": "{{‸}}" }] }')],
  ['rates', shell('"idle": [{ "actions": [], "afterMs": "{{config.‸}}" }]')],
  ['plans', quote('"poll": { "times": 1, "everyMs": 1, "while": "reply.‸" }')],
  ['reply', quote('"retry": { "when": "‸" }')],
  ['more', screen(`"blocks": [${DETAILS}], "rules": [{ "test": "true", "message": "A", "focus": "‸" }]`)],
])('offers %s (%#)', async (wanted, marked) => {
  expect(await offered(marked)).toContain(wanted);
});

test('a focus action is not offered details', async () => {
  expect(await offered(screen(`"blocks": [${DETAILS}], "onEnter": [{ "focus": "‸" }]`))).not.toContain('more');
});

test.each([
  ['logging', 'event.‸', 'seconds'],
  ['text', '‸', 'namespace'],
])('the %s call is offered its own names', async (key, typed, wanted) => {
  const marked = call(`"query": { "a": "{{${typed}}}" }`);
  const [file, text] = main(`"${key}": { "call": "extra" }`);
  expect(await offered(marked, { [file]: text })).toContain(wanted);
  expect(await offered(marked)).not.toContain(wanted);
});

test.each<[string, string, Marked]>([
  ['help: a dialog', 'Need help?', action('"open": "he‸lp"')],
  ['basket: a panel', 'Basket', action('"close": "bas‸ket"')],
  ['topic: text', 'A "text" field in the dialog "ask".', dialog('"blocks": [{ "type": "text", "name": "to‸pic" }]')],
  [
    'value: text',
    "The conversation's id.",
    shell('"chat": { "global": "a", "onConversation": [{ "log": "{{val‸ue}}" }] }'),
  ],
  ['place: a call', 'Asks the browser for its position', action('"call": "pla‸ce"')],
])('hover: %s', (heading, note, marked) => {
  const place = pointAt(marked, { ...FILES, 'calls/place.json': json({ device: 'position' }) });
  expect(hover(...place)).toMatchObject({ heading, notes: expect.arrayContaining([note]) });
});

test.each<[string, Marked]>([
  ['dialogs/help.json {', action('"open": "he‸lp"')],
  ['dialogs/help.json {', step('"expect": { "dialog": "he‸lp" }')],
  ['shell.json "id": "basket",', action('"open": "bas‸ket"')],
  ['calls/quote.json {', call('"token": "qu‸ote"')],
  ['scenarios/shared/start.json {', fragment('"extends": "shared/st‸art"')],
  ['more.json "operationId": "getHours"', ['calls/hours.json', '{ "operation": "get‸Hours" }']],
])('definition: %s (%#)', (wanted, marked) => {
  const [file, text] = edited('journey.json', '"openapi.json"', '["openapi.json", "./more.json"]');
  const place = pointAt(marked, { ...FILES, [file]: text });
  const lines = definitions(...place).map(
    (at) => `${at.file} ${textOf(place[0], at.file).slice(at.start).split('\n')[0]}`,
  );
  expect(lines).toEqual([wanted]);
});
