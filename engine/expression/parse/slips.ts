import type { Correction, Problem } from '../contract.ts';

/** Quoted text of every kind. Text that is never closed runs to the end. */
const QUOTED = /'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?|`[^`]*`?|[‘’‚][^‘’']*[‘’']?|[“”„][^“”"]*[“”"]?/gs;

function word(spelling: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\d_$.]|\\.\\s+)${spelling}(?![\\p{L}\\d_$]|\\s*:)`, 'giu');
}

/** A slip as it is written, and the code on either side of it, with quoted text blanked out. */
interface Slip {
  written: string;
  before: string;
  after: string;
  isHole: boolean;
}

type Correct = (slip: Slip) => (Partial<Correction> & { text: string }) | undefined;

const always =
  (text: string): Correct =>
  () => ({ text });

const withoutHoles: Correct = ({ written, before, after }) => {
  const holes = /\{\{((?:(?!\{\{|\}\}).)*)\}\}/gs;
  const isWhole = (before + after).trim() === '' && written.match(holes)?.[0] === written;
  const text = written.replace(holes, (_, inner: string) =>
    isWhole || /^[\s\w.]+$/.test(inner) ? inner.trim() : `(${inner.trim()})`,
  );
  return text.includes('{{') ? undefined : { title: 'Remove the {{ }}', text };
};

/** A curly apostrophe within a word reads as the end of the text, so nothing may run on from it. */
const straightened: Correct = ({ written, after }) => {
  const inner = /^.([^'\\]*)[‘’'“”"]$/s.exec(written)?.[1];
  return inner === undefined || /^[\p{L}\d]/u.test(after)
    ? undefined
    : { title: 'Use straight quotes', text: `'${inner}'` };
};

/** A hole that holds only `vars.x = 1` may be an attempt to set the variable. */
const doubled: Correct = ({ before, after, isHole }) => ({
  text: '==',
  isCertain: !isHole || !/^\s*vars\.[\w.]+\s*$/.test(before) || /[?&|]/.test(after),
});

/** `not a == b` denies the comparison, where `!a == b` would deny only `a`. */
const negated: Correct = ({ written, before, after }) => {
  let flat = after;
  for (let last = ''; flat !== last; flat = flat.replace(/\([^()]*\)|\[[^[\]]*\]/g, '_')) last = flat;
  const startsOperand = /(^|[(,?:]|&&|\|\||=>|\band|\bor)\s*$/i.test(before.slice(-20));
  const isSimple = /^\s*[\p{L}\d_$.]+\s*($|[),:]|\?(?!\?)|&&|\|\||\b(and|or)\b)/iu.test(flat);
  return startsOperand && isSimple ? { text: '!', length: written.length + after.search(/\S/) } : undefined;
};

/** Habits from spreadsheets, SQL and word processors, each matched with quoted text blanked out. */
const SLIPS: [pattern: RegExp, message: string, correct?: Correct][] = [
  [/\{\{(?:.*\}\})?/gs, 'This is already an expression, so it needs no {{ }}. Remove them.', withoutHoles],
  [/[‘’‚“”„]_*/g, `These are curly quotes, as a word processor types them. Use straight ones: 'text'.`, straightened],
  [/`_*/g, `Backticks do not make text here. Use 'single quotes', and join pieces with +.`],
  [/<>|≠/g, 'Write != for "is not equal to".', always('!=')],
  [/=<|≤/g, 'Write <= for "at most".', always('<=')],
  [/≥/g, 'Write >= for "at least".', always('>=')],
  [/[-+*/%]=|\+\+/g, 'An expression cannot change a value. Use a "set" action for that.'],
  [/(?<![-+*/%=!<>])=(?![=<>])/g, 'A single = does not compare. Write == for "is equal to".', doubled],
  [word('and'), 'Write && instead of "and".', always('&&')],
  [word('or'), 'Write || instead of "or".', always('||')],
  [word('not'), 'Write ! instead of "not", as in !answers.agreed, or != for "is not equal to".', negated],
];

/** Finds the slips that deserve a plainer message than a parser would give. */
export function findSlips(source: string, isHole: boolean): Problem[] {
  const code = source.replace(QUOTED, (quoted) => quoted.charAt(0).padEnd(quoted.length, '_'));
  return SLIPS.filter(([pattern]) => code.search(pattern) >= 0).flatMap(([pattern, message, correct]) =>
    Array.from(code.matchAll(pattern), ({ index: offset, 0: { length } }): Problem => {
      const written = source.slice(offset, offset + length);
      const own = correct?.({ written, before: code.slice(0, offset), after: code.slice(offset + length), isHole });
      const correction = own && { title: `Change ${written} to ${own.text}`, length, isCertain: true, ...own };
      return { rule: 'expression-syntax', message, offset, length, ...(correction && { correction }) };
    }),
  );
}
