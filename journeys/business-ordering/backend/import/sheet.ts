import { pipeline, Readable } from 'node:stream';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseText } from 'csv-parse/sync';
import { headerFault, isHeader } from './columns.ts';
import { openText } from './encoding.ts';

export interface SheetRow {
  /** As a spreadsheet shows it: title, header and empty rows all count. */
  number: number;
  cells: string[];
}

export interface Sheet {
  headings: string[];
  /** The rows under the header that have anything in them, read from the file on each call. */
  rows: () => AsyncGenerator<SheetRow>;
}

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 50;
const CSV: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 100_000,
};

export async function openSheet(file: string): Promise<Sheet> {
  const text = await openText(file);
  const header = findHeader(text.head);
  if (!header) throw new Error(`${file} has no header row with a "zip" and a "street" column. Add one at the top.`);
  const { delimiter, number: headerNumber, cells: headings } = header;
  const fault = headerFault(headings);
  if (fault) throw new Error(`${file}, row ${headerNumber}: ${fault}`);

  async function* rows(): AsyncGenerator<SheetRow> {
    const parser = parse({ ...CSV, delimiter, ltrim: delimiter !== '\t' });
    // A failure to read reaches the loop below, through the parser.
    pipeline(Readable.from(text.read()), parser, () => undefined);
    let number = 0;
    try {
      for await (const record of parser as AsyncIterable<string[]>) {
        const cells = record.map(tidy);
        if (++number > headerNumber && cells.some(Boolean)) yield { number, cells };
      }
    } catch (cause) {
      if (!(cause instanceof CsvError)) throw cause;
      const row = parser.info.records + 1;
      throw new Error(`${file}, row ${row}: A quotation mark is not closed. Close or remove it.`, { cause });
    }
  }
  return { headings, rows };
}

function findHeader(head: string): (SheetRow & { delimiter: string }) | undefined {
  for (const delimiter of DELIMITERS) {
    const options = { ...CSV, delimiter, ltrim: delimiter !== '\t', to: MOST_TITLE_ROWS };
    const records = parseText(head, { ...options, skip_records_with_error: true });
    const index = records.findIndex(isHeader);
    const cells = records[index];
    if (cells) return { delimiter, number: index + 1, cells: cells.map(tidy) };
  }
  return undefined;
}

/** Spreadsheets keep a zip as text by writing ="02110" or '02110. */
function tidy(cell: string): string {
  return cell
    .normalize()
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^="(.*)"$|^'(?=\d)/, '$1');
}
