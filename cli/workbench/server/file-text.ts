import { createHash } from 'node:crypto';
import { decode, reencode } from '../../../engine/compiler/source/json/decode.ts';

const LINE_END = /\r\n|\r|\n/g;

/** A file as the page has it: without a byte-order mark, and with `\n` between its lines. */
export const plainText = (bytes: Uint8Array): string => decode(bytes).text.replace(LINE_END, '\n');

export const hashOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex').slice(0, 16);

/** Plain text in the form that `old` has: its encoding, byte-order mark and line ends. */
export function inFormOf(old: Uint8Array, text: string): Uint8Array {
  return Buffer.from(reencode(old, withLineEndsOf(decode(old).text, text)));
}

/** Where a file mixes line ends, each line that is still there keeps its own. */
function withLineEndsOf(old: string, text: string): string {
  const ends = old.match(LINE_END) ?? [];
  const countOf = (end: string): number => ends.filter((each) => each === end).length;
  const [usual = '\n'] = [...new Set(ends)].sort((a, b) => countOf(b) - countOf(a));
  const endsByLine = new Map<string, string[]>();
  for (const [index, line] of old.split(LINE_END).entries()) {
    const known = endsByLine.get(line) ?? [];
    endsByLine.set(line, known);
    known.push(ends[index] ?? usual);
  }
  const lines = text.split(LINE_END);
  const last = lines.pop() ?? '';
  return lines.map((line) => line + (endsByLine.get(line)?.shift() ?? usual)).join('') + last;
}
