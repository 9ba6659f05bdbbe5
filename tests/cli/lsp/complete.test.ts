import { describe, expect, test } from 'vitest';
import { complete, definitions, hover } from '../../../cli/lsp/service/index.ts';
import { keysOf, slotOf, typeOf } from '../../../engine/compiler/source/format/shapes.ts';
import {
  action,
  block,
  edited,
  inPart,
  inRow,
  type Marked,
  pointAt,
  SAMPLE,
  screen,
  step,
  text,
  when,
} from './sample.ts';

/** Without functions and methods. */
async function offered(marked: Marked, others?: Record<string, string>): Promise<string> {
  const all = await complete(...pointAt(marked, others));
  return all.flatMap(({ kind, label }) => (kind === 'function' ? [] : [label])).join(' ');
}

const ROOTS = 'answers values results calls steps vars config visit true false null';
const ANSWERS = 'size contact extras guests home';
const SCREENS = 'about last-step';
const FIELDS = 'size contact.by contact.pin extras guests home.zip';
const ROW_FIELDS = (row: number) => FIELDS.replace('guests', `guests guests.${row}.born`);

function table(name: string, rows: [Marked, string][]): void {
  const cases = rows.map(
    ([marked, wanted]) => [/.{0,50}‸.{0,12}/s.exec(marked[1])?.[0].replace(/\s+/g, ' '), marked, wanted] as const,
  );
  describe(name, () => test.each(cases)('%s', async (_, marked, wanted) => expect(await offered(marked)).toBe(wanted)));
}

table('keys and values of the format', [
  [block('"type": "divider", ‸'), 'when each style description'],
  [block('"type": "divider", "when": "true", "‸"'), 'each style description'],
  [block('‸'), 'type'],
  [
    block(
      '"type": "group", "blocks": [{ "type": "group", "mirrors": "a", "onChange": [], "blocks": [{ "type": "button", "actions": [{ "set": "a", ‸ }] }] }]',
    ),
    'to when description',
  ],
  [['values/a.json', '{ "$schema": "other.json", ‸ }'], 'value description first'],
  [edited('journey.json', '"vars": {', '"vars": { "a": { ‸ },'), 'default description'],
  [block('"type": "list", "items": [{ ‸ }]'), 'text each when description'],
  [action('"set": "vars.tries", "‸'), 'to when description'],
  [block('"type": "paragraph", "size": "‸"'), 'large small'],
  [block('"type": "text", "optional": ‸'), 'false true'],
  [['calls/a.json', '{ "$schema": "https://example.invalid/a.json", "url": "/", "encoding": ‸ }'], 'json form'],
  [['actions/a.json', '[{ "wait": 1 }, { "log": "a", ‸ }]'], 'data awaited when description'],
  [
    step('"expect": { ‸ }'),
    'screen dialog errors that shows hides sent requested logged disabled enabled focus left description',
  ],
  [['package.json', '{ ‸ }'], ''],
  [screen('/* ‸ */'), ''],
]);

test('each type of block is offered exactly its own keys', async () => {
  const { shapes } = slotOf({ $ref: 'definitions/block.schema.json#/definitions/Block' });
  for (const type of new Set(shapes.map(typeOf))) {
    const keys = new Set(shapes.filter((shape) => typeOf(shape) === type).flatMap(keysOf));
    expect(new Set(['type', ...(await offered(block(`"type": "${type}", ‸`))).split(' ')]), type).toEqual(keys);
  }
});

table('ids', [
  [screen('"next": "‸"'), SCREENS],
  [screen('"next": [{ "go": ‸ }]'), SCREENS],
  [edited('journey.json', '"about"', '"ab‸out"'), SCREENS],
  [block('"type": "summary", "screens": ["‸"]'), SCREENS],
  [action('"call": "‸"'), 'status quote home.find'],
  [inPart('"type": "lookup", "call": "‸"'), 'find status quote'],
  [action('"run": "‸"'), 'count'],
  [block('"type": "part", "use": "‸"'), 'address'],
  [block('"type": "part", "use": "address", "params": { "heading": "A", "‸" }'), 'country'],
  [['calls/a.json', '{ "operation": "‸" }'], 'getStatus'],
  [['calls/a.json', '{ "api": "‸" }'], 'shop'],
  [action('"field": "‸"'), FIELDS],
  [inRow('"onChange": [{ "focus": "‸" }]'), `born ${FIELDS}`],
  [
    action('"clear": "‸"'),
    'vars.tries answers.size answers.contact answers.contact.by answers.contact.pin answers.extras answers.guests answers.home answers.home.zip',
  ],
  [['calls/a.json', '{ "url": "/", "into": "‸" }'], 'vars.tries'],
  [['calls/a.json', '{ "url": "/", "body": { "go": "‸", "from": "answers." } }'], ''],
]);

table('in a scenario', [
  [step('"expect": { "screen": "‸" }'), SCREENS],
  [step('"expect": { "sent": { "‸" } }'), 'status quote find home.find'],
  [['scenarios/a.json', '{ "replies": { "quote": [{}], ‸ } }'], 'status find home.find'],
  [step('"answer": { "‸" }'), ROW_FIELDS(0)],
  [step('"expect": { "errors": { "guests.2.‸": true } }'), ROW_FIELDS(2)],
  [step('"answer": { "contact.by": "‸" }'), 'email phone'],
  [step('"answer": { "extras": ["‸"] }'), "map kid's meal"],
  [step('"expect": { "that": ["answers.‸"] }'), ANSWERS],
  [['scenarios/a.json', '{ "examples": [{ "age": 1 }], "title": "{{‸}}" }'], 'example.age'],
]);

table('the names in scope', [
  [when('‸'), ROOTS],
  [when('answers.size > 1 && !ans‸'), ROOTS],
  [when('answers.size ‸'), ''],
  [text('Hello ‸'), ''],
  [text('{{answers.size}} ‸'), ''],
  [text('{{answers.size}} of {{‸}}'), ROOTS],
  [screen('"description": "{{‸}}"'), ''],
  [block('"type": "text", "name": "a", "rules": [{ "test": "‸" }]'), `value ${ROOTS}`],
  [block('"type": "text", "name": "a", "onChange": [{ "log": "{{‸" }]'), `previous value ${ROOTS}`],
  [inRow('"hint": "{{‸"'), `item index ${ROOTS}`],
  [inPart('"type": "divider", "when": "‸"'), `here params ${ROOTS}`],
  [edited('calls/quote.json', '"url"', '"ok": "‸", "url"'), `reply ${ROOTS}`],
  [edited('calls/quote.json', '/quote', '/quote/{{‸'), ROOTS],
  [when('answers.guests.some((guest, i) => ‸'), `i guest ${ROOTS}`],
  [when('answers.guests.some(guest => true) && ‸'), ROOTS],
]);

table('members', [
  [when('answers.‸'), ANSWERS],
  [when('answers.con‸tact.by'), ANSWERS],
  [when('(answers?.contact).‸'), 'by pin'],
  [when('answers.guests[0].‸'), 'born'],
  [when('answers.size.‸'), ''],
  [when('answers.nothing.‸'), ''],
  [text('{{results.‸'), 'status quote home'],
  [text('{{results.home.‸}}'), 'find'],
  [text('**{{money(results.quote.‸** and {{answers.size}}'), 'total plans'],
  [when('calls.quote.‸'), 'pending failed failures error'],
  [when("steps['last-step'].‸"), 'complete visited'],
  [when('values.‸'), 'large'],
  [when('vars.‸'), 'tries'],
  [screen('"submitLabel": "{{results.status.hours.open}}", "openWhen": "results.status.hours.‸"'), 'open'],
  [when("config.rates['‸"), 'adult under-5'],
  [inRow('"when": "item.‸"'), 'born'],
  [inPart('"type": "divider", "when": "here.‸"'), 'zip'],
  [inPart('"type": "heading", "text": "{{params.‸"'), 'heading country'],
  [inPart('"type": "divider", "when": "results.find.‸"'), 'city'],
  [['parts/unused.json', '{ "blocks": [{ "type": "text", "name": "a", "when": "here.‸" }] }'], 'a'],
  [block('"type": "heading", "each": "results.quote.plans", "text": "{{item.‸}}"'), 'id tags'],
  [block('"type": "radio", "name": "a", "options": { "from": "results.quote.plans", "label": "{{item.‸" }'), 'id tags'],
  [block('"type": "number", "name": "a", "min": "{{answers.‸"'), `${ANSWERS} a`],
  [edited('calls/quote.json', '"url"', '"result": { "a": "{{reply.‸" }, "url"'), 'total plans'],
  [when("results.quote.plans.find(p => p.id == ')').‸"), 'id tags'],
  [when('sortBy(results.quote.plans, p => p.‸'), 'id tags'],
  [when('results.quote.plans.some(p => p.tags.some(t => answers.guests.some(g => p.‸'), 'id tags'],
  [when('results.quote.plans.map(p => ({ code: p.id, n: 1 })).some(x => x.‸'), 'code n'],
  [text('\\"\\u00e9😀\\" {{answers.‸'), ANSWERS],
]);

table('options', [
  [when('answers.contact.by == ‸'), `email phone ${ROOTS}`],
  [when("answers.contact.by != '‸"), 'email phone'],
  [when("answers.extras.includes('‸')"), "map kid's meal"],
  [when("visit.screen == '‸'"), SCREENS],
  [text("{{formatDate(visit.today, '‸"), 'short medium long full'],
  [when("answers.home.zip == '‸'"), ''],
]);

table('in a file that does not parse', [
  [['screens/last-step.json', '{ "title": "{{answers.‸'], ANSWERS],
  [screen('"blocks": [{ "when": "answers.‸ }]'), ANSWERS],
  [block('"type": "text", "when": "answers.‸, "name": "a"'), `${ANSWERS} a`],
  [block('"type": "text" "name": "a" "hint": "label": "{{answers.‸"'), `${ANSWERS} a`],
  [edited('screens/about.json', '"blocks": [', '"blocks": [\n    { "type": "divider", "when": "answers.‸'), ANSWERS],
  [edited('journey.json', '"values": {', '"values": {\n    "small": { "first": [{ "when": "values.‸'), 'small large'],
  [edited('journey.json', '"values": {', '"values": {\n    "small": { "value": "{{results.‸'), 'status quote home'],
]);

test('a slip in another file hides none of its names', async () => {
  const broken = edited('screens/about.json', '"How many?"', '"How many?')[1];
  expect(await offered(when('answers.‸'), { 'screens/about.json': broken })).toBe(ANSWERS);
});

test.each([
  ['answers.home.zip.‸', 'startsWith', 'map'],
  ['answers.guests.‸', 'map', 'startsWith'],
  ['‸', 'money', 'map'],
])('%s is offered %s, and not %s', async (source, wanted, unwanted) => {
  const labels = (await complete(...pointAt(when(source)))).map(({ label }) => label);
  expect(labels).toContain(wanted);
  expect(labels).not.toContain(unwanted);
});

test.each([
  [block, '"type": "text", la‸', 'label', '"type": "text", "label": ""'],
  [block, '"type": "text", "la‸"', 'label', '"type": "text", "label": ""'],
  [block, '"type": "text", "la‸ble": "A"', 'label', '"type": "text", "label": "A"'],
  [block, '"type": "text", ‸ "name": "a"', 'optional', '"type": "text", "optional": false, "name": "a"'],
  [block, '"type": "‸", "name": "a", "mask": "#"', 'radio', '"type": "radio", "name": "a", "mask": "#"'],
  [screen, '"ne‸"', 'next', '"next": '],
  [screen, '‸', '$schema', '"$schema": ""'],
  [screen, '"next": ‸', 'about', '"next": "about"'],
  [screen, '"next": "ab‸', 'about', '"next": "about"'],
  [step, '"answer": { "con‸" }', 'contact.by', '"answer": { "contact.by":  }'],
  [when, 'answers.si‸xe > 1', 'size', 'answers.size > 1'],
  [when, 'steps.la‸', 'last-step', "steps['last-step']"],
  [
    when,
    "answers.contact.by == 'e‸ && visit.screen == 'about'",
    'email',
    "answers.contact.by == 'email' && visit.screen == 'about'",
  ],
  [when, "answers.extras.includes('‸')", "kid's meal", "answers.extras.includes('kid\\\\'s meal')"],
  [text, '\\"😀\\u00e9 {{answers.s‸}}', 'size', '\\"😀\\u00e9 {{answers.size}}'],
])('%# accepting a choice leaves sound text', async (within, typed, label, wanted) => {
  const before = within(typed)[1].replace('‸', '');
  const choice = (await complete(...pointAt(within(typed)))).find((each) => each.label === label);
  expect(choice && before.slice(0, choice.start) + choice.text + before.slice(choice.end)).toBe(within(wanted)[1]);
});

test('nothing throws at any point while a file is typed', async () => {
  const [file, whole] = screen(
    `"blocks": [{ "type": "part", "use": "address", "when": "answers.guests.some((g, i) => g['born'] == 'a\\\\'')" }], // a\n"next": [{ "stay": "{{money(1.5)}}", "field": "size" }]`,
  );
  for (let end = 0; end <= whole.length; end++) {
    const place = pointAt([file, `${whole.slice(0, end)}‸`]);
    const ranges = [...(await complete(...place)), hover(...place) ?? []].flat();
    expect(ranges.filter((range) => range.start > end || range.end !== end)).toEqual([]);
    expect(definitions(...place).filter((location) => !(location.file in SAMPLE))).toEqual([]);
  }
});
