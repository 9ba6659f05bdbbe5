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
  ['29999', '299.99', '"cents" must be integer. A price is a whole number of cents'],
  ['29999', '"29999"', '"cents" must be integer'],
  ['29999', '-1', '"cents" must be >= 0'],
  ['"cents": 0', '"cents": 5', '"cents" must be 0 for a router that the customer owns.'],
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
  ['a plan with no router', CATALOGUE_TEXT.replaceAll('["fibre", "hsi"]', '["fibre"]'), 'no router works with "hsi"'],
  ['two faults', CATALOGUE_TEXT.replace('"NJ"', '"nj"').replace('29999', '2.5'), /"servedStates".*\n.*"cents"/],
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
