import { expect, test } from 'vitest';
import { definitions, hover, textOf } from '../../../cli/lsp/service/index.ts';
import { action, block, edited, inPart, inRow, type Marked, pointAt, screen, step, text, when } from './sample.ts';

test.each<[string, string | undefined, Marked]>([
  ['size: a number', 'How many?', when('answers.si‸ze > 1')],
  ['size: a number', 'How many?', when('answers.‸size > && (')],
  ['by: text', 'Options: email, phone', text('{{answers.contact.b‸y}}')],
  ['contact: an object', 'Keys: by', text('{{answers.con‸tact.by}}')],
  ['pin: text', 'A sensitive "text" field on the screen "about".', text('{{answers.contact.p‸in}}')],
  ['email: an option', 'By email', when("answers.contact.by == 'em‸ail'")],
  ['large: true or false', 'Whether a guide is needed', when('values.lar‸ge')],
  ['tries: a number', 'How often it was sent', text('{{vars.tr‸ies}}')],
  ['adult: a number', 'Set to 10', text('{{config.rates.ad‸ult}}')],
  ['quote: an object', 'Prices the trip', text('{{results.qu‸ote.total}}')],
  ['plans: a list of objects', 'Keys: id, tags', when('results.quote.pl‸ans.length > 0')],
  ['g: an object', 'Keys: born', when('answers.guests.some(g => ‸g.born == null)')],
  ['value: a date', "This field's answer.", inRow('"rules": [{ "test": "val‸ue < visit.today", "message": "" }]')],
  ['round(x, places?) gives a number', 'Rounds to 0 or more places, halves away from zero.', text('{{rou‸nd(1.5)}}')],
  ['includes(value) gives true or false', 'Whether the list holds the value.', when("answers.extras.inc‸ludes('map')")],
  ['quote: a call', 'GET /quote', action('"call": "qu‸ote"')],
  ['about: a screen', 'About you', screen('"next": "ab‸out"')],
  ['getStatus: GET /status', 'Is it open?', edited('journey.json', 'getStatus', 'get‸Status')],
  ['values.large: true or false', 'Whether a guide is needed', edited('journey.json', '"large"', '"la‸rge"')],
  ['born: a date', 'Born', edited('screens/about.json', '"born"', '"bo‸rn"')],
  ['mask', expect.stringContaining('# is a digit'), block('"type": "text", "ma‸sk": "#"')],
  ['lookup', expect.stringContaining('type-ahead'), block('"type": "loo‸kup"')],
])('hover %#: %s', (heading, note, marked) => {
  expect(hover(...pointAt(marked))).toMatchObject({ heading, notes: expect.arrayContaining([note]) });
});

test.each([text('answers.si‸ze'), when('answers.si‸xe'), screen('"next": "no‸where"'), screen('‸')])(
  'there is nothing to say in %s: %s',
  (...marked) => {
    expect([hover(...pointAt(marked)), definitions(...pointAt(marked))]).toEqual([undefined, []]);
  },
);

/** The file, and the rest of the line from the place on. */
function found(marked: Marked, others?: Record<string, string>): string[] {
  const place = pointAt(marked, others);
  return definitions(...place).map(
    ({ file, start }) =>
      `${file} ${textOf(place[0], file)
        .slice(start)
        .replace(/,?\n[^]*/, '')}`,
  );
}

test.each<[string, Marked]>([
  ['screens/about.json "name": "size"', when('answers.si‸ze > 1')],
  ['screens/about.json "name": "born"', when('answers.guests[0].bo‸rn')],
  ['screens/about.json "name": "born"', inRow('"hint": "{{item.bo‸rn}}"')],
  ['screens/about.json "value": "phone"', when("answers.contact.by == 'ph‸one'")],
  ['parts/address.json "name": "zip"', text('{{answers.home.z‸ip}}')],
  ['parts/address.json "name": "zip"', inPart('"type": "divider", "when": "here.z‸ip"')],
  ['parts/address.json "heading": "Address"', inPart('"type": "heading", "text": "{{params.he‸ading}}"')],
  ['screens/about.json "country": "US"', inPart('"type": "heading", "text": "{{params.cou‸ntry}}"')],
  ['journey.json "large": {', when('values.lar‸ge')],
  ['journey.json "tries": {', action('"set": "vars.tr‸ies", "to": 1')],
  ['journey.json "under-5": 0', text("{{config.rates['und‸er-5']}}")],
  ['calls/quote.json {', text('{{results.quote.to‸tal}}')],
  ['journey.json "status": {', when('calls.sta‸tus.pending')],
  ['parts/address.json "find": {', text('{{results.home.fi‸nd.city}}')],
  ['screens/about.json {', when('steps.ab‸out.complete')],
  ['screens/about.json {', action('"go": "ab‸out"')],
  ['screens/about.json "name": "contact.by"', action('"focus": "contact.b‸y"')],
  ['parts/address.json {', block('"type": "part", "use": "add‸ress"')],
  ['actions/count.json "actions": [', action('"run": "co‸unt"')],
  ['openapi.json "operationId": "getStatus"', edited('journey.json', 'getStatus', 'get‸Status')],
  ['screens/about.json {', step('"expect": { "screen": "ab‸out" }')],
  ['screens/about.json "name": "born"', step('"answer": { "guests.3.bo‸rn": "" }')],
  ['parts/address.json "find": {', step('"expect": { "sent": { "fi‸nd": [] } }')],
  ['journey.json "large": {', step('"expect": { "that": ["values.lar‸ge"] }')],
])('definition %#: %s', (wanted, marked) => {
  expect(found(marked)).toEqual([wanted]);
});

test('a section is found by its id', () => {
  const marked = block(
    '"when": "steps.p‸ay.complete", "type": "sections", "blocks": [{ "type": "section", "id": "pay",\n"title": "Pay", "blocks": [] }]',
  );
  expect(found(marked)).toEqual(['screens/last-step.json "id": "pay"']);
});

test('a name that two fields share leads to both, even in a file that does not parse', () => {
  const other = '\uFEFF{ "title": "B" "blocks": [{ "type": "number", "name": "size",\n';
  expect(found(when('answers.si‸ze'), { 'screens/b.json': other })).toEqual([
    'screens/about.json "name": "size"',
    'screens/b.json "name": "size"',
  ]);
});
