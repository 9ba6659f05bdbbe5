import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { readCatalogue } from '../../../../journeys/business-ordering/backend/data/catalogue.ts';
import { tempFolder } from '../../../server/harness.ts';
import { CATALOGUE_TEXT, startProvider } from './harness.ts';

const read = (content: string | Buffer) => readCatalogue(join(tempFolder({ 'c.jsonc': content }), 'c.jsonc'));

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${CATALOGUE_TEXT.replaceAll('\n', '\r\n')}`],
  ['CR alone', CATALOGUE_TEXT.replaceAll('\n', '\r')],
  ['a block comment', CATALOGUE_TEXT.replace('"plans"', '/* on sale */ "plans"')],
  ['UTF-16', Buffer.from(`\uFEFF${CATALOGUE_TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${CATALOGUE_TEXT}`, 'utf16le').swap16()],
])('a catalogue saved with %s reads the same', async (_name, content) => {
  expect(await read(content)).toEqual(parse(CATALOGUE_TEXT));
});

test.each([
  ['29999', '299.99', '"oneTimeCents" must be integer. A price is a whole number of cents'],
  ['29999', '"29999"', '"oneTimeCents" must be integer'],
  ['29999', '-1', '"oneTimeCents" must be >= 0'],
  ['"ownership": "rent"', '"ownership": "own"', 'This router needs "none".'],
  ['"defaultPlan": "23851082"', '"defaultPlan": "local"', '"local" is not a TV plan. Use one of: 23851082, tv-tier,'],
  ['["public", "hospitality"]', '["public", "bar"]', '"bar" is not a view.'],
  ['"includedWith": ["fiber-gig"', '"includedWith": ["fiber-1g"', '"fiber-1g" is not an internet plan.'],
  ['"plan": "fiber-500"', '"plan": "fiber-5"', '"fiber-5" is not an internet plan.'],
  ['["hsi", "PHONE"]', '["hsi", "tv"]', '"hsi+tv" is not a bundle.'],
  ['"soldWith": ["hsi"]', '"soldWith": ["tv"]', '"tv" is not a service that "installations" go with.'],
  ['{routerRent}', '{rent}', '"rent" is not a placeholder here.'],
  ['"A {activation} activation fee may apply." }', '"A {fee}" }', '"fee" is not a placeholder here.'],
  ['America/New_York', 'Eastern', 'Use a time zone such as'],
  ['"8:00 AM"', '"8am"', 'A time such as "8:00 AM".'],
  ['"NJ"', '"OH"', '"OH" has no phone numbers.'],
  ['"TwoYears": 6900', '"TwoYears": 69', 'which is more than this price. Prices are in cents.'],
  [
    '"centsOff": { "TwoYears": 1000',
    '"centsOff": { "TwoYears": 250000',
    'This takes 250000 cents off, but after other',
  ],
  ['"TwoYears": 1500, "MonthToMonth": 500', '"TwoYears": 1500, "MonthToMonth": 50000', 'This takes 50000 cents off'],
  ['"centsOff": 500', '"centsOff": 50000', 'but an internet plan can cost as little as'],
  ['"centsOff": 2000', '"centsOff": 6901', 'but a fiber plan can cost as little as 6900.'],
  ['"gigabitCentsOff": 4000', '"gigabitCentsOff": 40000', 'but a gigabit plan can cost as little as'],
  ['"monthlyCents": 1000', '"monthlyCents": 1000, "instalments": 3', 'Only "oneTimeCents" can be paid in instalments.'],
  ['"monthlyCents": 1000', '"monthlyCents": 1000, "default": true', 'A list can have one default'],
  ['"until"', '"from": "2040-01-01", "until"', '"until" must not be before "from".'],
  ['"buy"', '"lease"', '"ownership" must be one of ["rent","buy","own"]'],
  ['"bestFor"', '"bestfor"', '"bestfor" is not a known key. The keys here are: id, name,'],
  [', "MonthToMonth": 8900', '', '"MonthToMonth" is missing.'],
  ['"cents": 4900', '"cents": 4900, "cents": 0', '"cents" is given twice.'],
  ['"cents": 4900', '"cents" 4900', 'This is not valid JSON: colon expected.'],
])('changing %s to %s is refused at its line', async (from, to, message) => {
  const line = CATALOGUE_TEXT.slice(0, CATALOGUE_TEXT.indexOf(from)).split('\n').length;
  const error = await read(CATALOGUE_TEXT.replace(from, to)).catch((thrown) => thrown);
  const faults = error.message.split('\n').filter((fault: string) => fault.includes(`c.jsonc:${line}:`));
  expect(faults).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['a repeated id', CATALOGUE_TEXT.replace('"fiber-500"', '"fiber-100"'), '"fiber-100" is listed twice'],
  [
    'a plan with no router',
    CATALOGUE_TEXT.replaceAll('"ownership"', '"soldWith": ["fibre", "tv"], "ownership"'),
    '"hsi" cannot be ordered',
  ],
  ['a repeated slot', CATALOGUE_TEXT.replace('"DAY"', '"AM"'), 'Give each slot a code of its own.'],
  ['a repeated quote', CATALOGUE_TEXT.replace('Q48201792', 'Q48201735'), '"Q48201735" is listed twice'],
  ['two prices', CATALOGUE_TEXT.replace('"none": true', '"none": true, "monthlyCents": 5'), 'needs exactly one of'],
  ['two faults', CATALOGUE_TEXT.replace('"NJ"', '"nj"').replace('29999', '2.5'), /"servedStates".*\n.*"oneTimeCents"/],
  ['nothing in it', '', 'This is not valid JSON'],
  ['a legacy encoding', Buffer.from(CATALOGUE_TEXT.replace('Gig', 'Café'), 'latin1'), 'Save it as UTF-8.'],
])('a catalogue with %s is refused', async (_name, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a missing catalogue is named', async () => {
  await expect(readCatalogue(join(tempFolder(), 'gone.jsonc'))).rejects.toThrow('gone.jsonc cannot be read.');
});

test('a bad catalogue stops the server from starting', async () => {
  await expect(startProvider({ editCatalogue: (catalogue) => (catalogue.plans = []) })).rejects.toThrow(
    /^The catalogue cannot be used\. Correct it and start again\.\n.*"plans"/,
  );
});
