import type { Position } from '../../finding.ts';

/** A stretch of a file's text. */
export interface Span {
  offset: number;
  length: number;
}

export const LINE_BREAK = /\r\n|\r|\n/g;

/** Turns spans into positions. One that runs over several lines is cut at the end of its first. */
export function positionsIn(file: string, text: string): (span: Span) => Position {
  let starts: number[] | undefined;
  return ({ offset, length }) => {
    starts ??= [0, ...Array.from(text.matchAll(LINE_BREAK), (found) => found.index + found[0].length)];
    let low = 0;
    for (let high = starts.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    const lineEnd = text.slice(offset, offset + length).search(LINE_BREAK);
    const column = offset - (starts[low] ?? 0) + 1;
    return { file, line: low + 1, column, length: Math.max(1, lineEnd < 0 ? length : lineEnd) };
  };
}

export function startOf(file: string): Position {
  return { file, line: 1, column: 1, length: 1 };
}
