export interface Font {
  size: number;
  isBold?: boolean;
  isFixed?: boolean;
}

/** Widths in ems, rounded up from Arial's: there is no font to measure with, and too wide is better than too narrow. */
const WIDTHS: [RegExp, number][] = [
  [/^[ijl'|]/, 0.26],
  [/^[ ftI.,:;!/\\[\]]/, 0.3],
  [/^[r(){}"“”·`-]/, 0.37],
  [/^[mMW@%]/, 0.98],
  [/^[A-Zw&]/, 0.76],
  [/^[ -~]/, 0.57],
  [/^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u, 0.8],
];
const FIXED = 0.61;
const FULL = 1.05;
const EMOJI = 1.35;
const BOLD = 1.08;

const segmenter = new Intl.Segmenter('en');
const lettersOf = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? text.split('') : Array.from(segmenter.segment(text), ({ segment }) => segment);

function emsOf(letter: string, { isFixed }: Font): number {
  const known = WIDTHS.find(([pattern]) => pattern.test(letter));
  if (known) return isFixed ? FIXED : known[1];
  return /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(letter) ? EMOJI : FULL;
}

export function widthOf(text: string, font: Font): number {
  const ems = lettersOf(text).reduce((total, letter) => total + emsOf(letter, font), 0);
  return Math.ceil(ems * font.size * (font.isBold ? BOLD : 1));
}

/** Breaks at spaces; inside a word that is too long, before its punctuation; and failing that, anywhere. */
export function wrap(text: string, font: Font, width: number): string[] {
  const fits = (line: string): boolean => widthOf(line.trimEnd(), font) <= width;
  const pieces = text
    .split(/(?<= )/)
    .flatMap((word) => (fits(word) ? [word] : word.split(/(?=[./?&[]|\{\{)|(?<=\()/)))
    .flatMap((piece) => (fits(piece) ? [piece] : lettersOf(piece)));
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && fits(last + piece)) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
