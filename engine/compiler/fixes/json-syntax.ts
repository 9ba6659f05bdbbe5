import type { Finding, Fix } from '../finding.ts';
import { positionsIn } from '../source/json/lines.ts';
import { parse } from '../source/json/parse.ts';
import type { LinesOf } from '../source/json/read-json-file.ts';
import { MISSING_COMMA } from '../source/json/syntax-hints.ts';

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))/.source;
const ENDS_HERE = /(?=[ \t]*(?:[:,}\]/]|$))/.source;
const STRAIGHT = /"(?:[^"\\\n]|\\.)*"/.source;
/** Pairs of curly quotes inside a text are part of it. */
const CURLY = /["“”„](?:[^"“”\\\n]|\\.|“[^"“”\n]*”)*["“”]/.source;
const TOKEN = new RegExp(`${COMMENT}|${STRAIGHT}${ENDS_HERE}|(${CURLY})${ENDS_HERE}`, 'gm');

/** Straightening is not tried on a line longer than this, whose search could be slow. */
const MAX_LINE = 20_000;

/** The fixes for a file that is not JSON. */
export function syntaxFixesFor({ message, file, line, column }: Finding, linesOf: LinesOf): Fix[] {
  if (message === MISSING_COMMA) {
    return [{ title: 'Add a comma', safe: false, edits: [{ file, line, column, length: 0, text: ',' }] }];
  }
  const { lines } = linesOf(file);
  if (!/[“”„]/.test(lines[line - 1] ?? '') || lines.some((each) => each.length > MAX_LINE)) return [];

  // The parser stops at the first, so all of a file's curly quotes are straightened at once.
  const text = lines.join('\n');
  const offsets: number[] = [];
  const straightened = text.replace(TOKEN, (token, curly: string | undefined, offset: number) => {
    if (curly === undefined) return token;
    offsets.push(...[offset, offset + token.length - 1].filter((at) => text[at] !== '"'));
    return `"${token.slice(1, -1)}"`;
  });
  if (offsets.length === 0) return [];
  const position = positionsIn(file, text);
  const edits = offsets.map((offset) => ({ ...position({ offset, length: 1 }), text: '"' }));
  return [{ title: 'Use straight quotes', safe: parse(file, straightened).tree !== undefined, edits }];
}
