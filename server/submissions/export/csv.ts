import { stringify } from 'csv-stringify/sync';
import type { JsonObject } from '../../../engine/expression/json.ts';
import { fieldsCalled } from '../../../engine/runtime/migrations/heirs.ts';
import { withoutRows } from '../../../engine/runtime/migrations/names.ts';
import type { Field } from '../../../engine/runtime/program/blocks.ts';
import type { Outline } from '../../../engine/runtime/program/outline.ts';
import { answersIn } from '../answers-in.ts';
import { cellsOf, type Cell } from './cells.ts';
import { createColumns } from './columns.ts';
import type { Exported } from './exported.ts';

const FACTS = ['reference', 'storedAt', 'version', 'locale'] as const;
const LAST_COLUMN = 'other';
const RESERVED = new Set<string>([...FACTS, LAST_COLUMN]);

/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Cells are given as text, as the library leaves a negative number unguarded. Some spreadsheets split at semicolons. */
const linesOf = (rows: string[][]): string =>
  stringify(rows, { record_delimiter: '\r\n', escape_formulas: true, quoted_match: /[;\t\r\n]/ });

interface AnswerCells {
  name: string;
  isAsked: boolean;
  cells: Cell[];
}

function cellsIn(outline: Outline, { reference, answers, sensitive = {} }: Exported): AnswerCells[] {
  const open = answersIn(outline.answers, answers).map((answer) => ({ answer, isAsked: answer.node !== undefined }));
  const decrypted = Object.entries(sensitive).map(([name, value]) => ({
    answer: { name, value },
    isAsked: fieldsCalled(outline, withoutRows(name)).length > 0,
  }));
  return [...open, ...decrypted].map(({ answer, isAsked }) => ({
    name: answer.name,
    isAsked,
    cells: cellsOf(answer, reference).filter(({ text }) => text !== ''),
  }));
}

/** Goes through the submissions twice: once to find how many columns they need, and once to write them. */
export async function* csvOf(
  outline: Outline,
  pages: () => AsyncIterable<Exported[]>,
  isExported: (field: Field) => boolean,
): AsyncGenerator<string> {
  const columns = createColumns(outline.answers, isExported);
  for await (const page of pages()) {
    for (const { name, isAsked, cells } of page.flatMap((submission) => cellsIn(outline, submission))) {
      const cellNames = cells.map((cell) => cell.name);
      if (isAsked) columns.note(name, cellNames);
    }
  }
  const names = columns.names();
  const positions = new Map(names.map((name, position) => [name, position]));

  function rowOf(submission: Exported): string[] {
    const texts = names.map(() => '');
    const unplaced: Cell[] = [];
    for (const cell of cellsIn(outline, submission).flatMap(({ cells }) => cells)) {
      const position = positions.get(cell.name);
      if (position === undefined) unplaced.push(cell);
      else texts[position] = cell.text;
    }
    const other: JsonObject = {
      ...submission.dropped,
      ...Object.fromEntries(unplaced.map(({ name, value }) => [name, value])),
    };
    const facts = FACTS.map((fact) => String(submission[fact]));
    return [...facts, ...texts, Object.keys(other).length > 0 ? JSON.stringify(other) : ''];
  }

  const headings = names.map((name) => (RESERVED.has(name) || /^answers\b/.test(name) ? `answers.${name}` : name));
  yield BYTE_ORDER_MARK + linesOf([[...FACTS, ...headings, LAST_COLUMN]]);
  for await (const page of pages()) yield linesOf(page.map(rowOf));
}
