import { stringify } from 'csv-stringify/sync';

export type CsvRow = Record<string, string | number | null>;

/** A sign that opens a formula, where a spreadsheet that splits at semicolons, tabs or lines would start a cell. */
const INNER_FORMULA = /([;\t\r\n][ "]*)([=+\-@])/g;

/** Text that a spreadsheet would take for a formula gets an apostrophe in front. */
export function toCsv(columns: string[], rows: CsvRow[]): string {
  return stringify(rows, {
    columns,
    header: true,
    // Without it, Excel misreads accents.
    bom: true,
    escape_formulas: true,
    cast: { string: (text) => text.trim().replace(INNER_FORMULA, "$1'$2") },
  });
}
