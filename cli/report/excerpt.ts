import type { Position } from '../../engine/compiler/finding.ts';

const WINDOW = 100;
const BEFORE = 40;
const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/u;

/** Text from a file, made safe to print: it can neither steer the terminal nor begin a line of its own. */
export function printable(text: string): string {
  return text.replaceAll('\t', '  ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu, '\uFFFD');
}

function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const characters = [...new Intl.Segmenter().segment(text)];
  return characters.reduce((width, { segment }) => width + (WIDE.test(segment) ? 2 : 1), 0);
}

/** A line, cut to a window if it is long, with carets under the position. */
export function excerpt(text: string, { line, column, length }: Omit<Position, 'file'>): string {
  const at = column - 1;
  const from = text.length > WINDOW ? Math.max(0, Math.min(at - BEFORE, text.length - WINDOW)) : 0;
  const to = from + WINDOW;
  const before = (from > 0 ? '…' : '') + printable(text.slice(from, at));
  const marked = printable(text.slice(at, Math.min(at + length, to)));
  const rest = printable(text.slice(at, to)) + (to < text.length ? '…' : '');
  const margin = ' '.repeat(String(line).length);
  const carets = ' '.repeat(widthOf(before)) + '^'.repeat(Math.max(1, widthOf(marked)));
  return `  ${line} | ${before}${rest}`.trimEnd() + `\n  ${margin} | ${carets}\n`;
}
