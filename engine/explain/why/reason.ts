import type { Path } from '../../compiler/finding.ts';

/** Where something is written: a path into the whole journey or, with `block`, into that block. */
export interface Source {
  block?: string;
  path: Path;
}

/** What can be asked about. A branch is a row of a screen's `next` or, with no screen, of `start`. */
export type Topic =
  | { kind: 'block'; key: string }
  | { kind: 'screen' | 'value'; id: string }
  | { kind: 'branch'; screen: string | null; row: number };

/** One line of an explanation. */
export interface Reason {
  text: string;
  /** For a statement: whether it is true now. */
  holds?: boolean;
  /** How things stand, such as "It is 8". */
  now?: string;
  /** The expression behind the words. */
  code?: string;
  source?: Source;
  /** What to ask next. */
  topic?: Topic;
  /** Set for a line that has no say in the outcome. */
  isMoot?: boolean;
  /** Worked out on demand, because one value may be met along any number of chains. */
  parts?: () => Reason[];
}

export interface Status {
  label: string;
  tone: 'good' | 'warn' | 'plain';
}

export interface Explanation {
  title: string;
  status: Status;
  summary: string;
  source: Source;
  chapters: { heading: string; reasons: Reason[] }[];
}

export function chaptersOf(written: Record<string, Reason[]>): Explanation['chapters'] {
  return Object.entries(written).flatMap(([heading, reasons]) => (reasons.length > 0 ? [{ heading, reasons }] : []));
}
