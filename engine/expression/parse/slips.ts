import type { Problem } from '../contract.ts';

/** Quoted text of every kind. Text that is never closed runs to the end. */
const QUOTED = /'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?|`[^`]*`?|[‘’‚][^‘’']*[‘’']?|[“”„][^“”"]*[“”"]?/gs;

function word(spelling: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\d_$.]|\\.\\s+)${spelling}(?![\\p{L}\\d_$]|\\s*:)`, 'giu');
}

/** Habits from spreadsheets, SQL and word processors, each matched with quoted text blanked out. */
const SLIPS: [pattern: RegExp, message: string][] = [
  [/\{\{(?:.*\}\})?/gs, 'This is already an expression, so it needs no {{ }}. Remove them.'],
  [/[‘’‚“”„]_*/g, `These are curly quotes, as a word processor types them. Use straight ones: 'text'.`],
  [/`_*/g, `Backticks do not make text here. Use 'single quotes', and join pieces with +.`],
  [/<>|≠/g, 'Write != for "is not equal to".'],
  [/=<|≤/g, 'Write <= for "at most".'],
  [/≥/g, 'Write >= for "at least".'],
  [/[-+*/%]=|\+\+/g, 'An expression cannot change a value. Use a "set" action for that.'],
  [/(?<![-+*/%=!<>])=(?![=<>])/g, 'A single = does not compare. Write == for "is equal to".'],
  [word('and'), 'Write && instead of "and".'],
  [word('or'), 'Write || instead of "or".'],
  [word('not'), 'Write ! instead of "not", as in !answers.agreed, or != for "is not equal to".'],
];

/** Finds the slips that deserve a plainer message than a parser would give. */
export function findSlips(source: string): Problem[] {
  const code = source.replace(QUOTED, (quoted) => quoted.charAt(0).padEnd(quoted.length, '_'));
  return SLIPS.flatMap(([pattern, message]) =>
    Array.from(code.matchAll(pattern), (match): Problem => {
      return { rule: 'expression-syntax', message, offset: match.index, length: match[0].length };
    }),
  );
}
