/** A stretch of one line. `file` is relative to the journey's folder; `line` and `column` count from 1. */
export interface Position {
  file: string;
  line: number;
  column: number;
  length: number;
}

export interface Finding extends Position {
  rule: string;
  severity: 'error' | 'warning';
  message: string;
  /** Ways to mend it, the likeliest first. */
  fixes?: Fix[];
}

/** Replaces a stretch of a file's text, as written, with `text`. A `length` of 0 inserts. */
export interface Edit extends Position {
  text: string;
}

export interface Fix {
  title: string;
  /** Whether it is certainly what the author meant, and so may be made without asking. */
  safe: boolean;
  edits: Edit[];
}

/** Keys and indexes into the assembled journey, such as `['screens', 'about', 'blocks', 0, 'when']`, or into a file. */
export type Path = readonly (string | number)[];

/** A path's key instead of its value, or a stretch of a text as it reads once its escapes are undone. */
export type Within = { key: true } | { offset: number; length: number };

/** Where a path is written. For one that is not, it gives the nearest parent that is. */
export type Locate = (path: Path, within?: Within) => Position;
