/** What Markdown, or a code host, could take for markup, a link, a mention or a formula. */
const MAY_BE_MARKUP = /[\\`*_[\]<>~|$@#"]|&\S|:\S|www\.|\s\s|^\s|\s$/;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\u00a0\u200b\ufeff]/gu;
const LONG = 120;
const CONTEXT = 30;

const visible = (text: string): string =>
  text.replace(UNPRINTABLE, (sign) =>
    sign === '\n' ? '\\n' : `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** An id, an expression or a value, on one line, in a span that nothing inside it can close. */
export function code(text: string): string {
  if (text === '') return '""';
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longest + 1);
  const space = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return fence + space + visible(text) + space + fence;
}

/** Words that a visitor reads. */
export function quote(text: string): string {
  return MAY_BE_MARKUP.test(text) || visible(text) !== text ? code(text) : `"${text}"`;
}

/** Enough of a text to know it by. */
export function excerpt(text: string): string {
  const letters = Array.from(text);
  return quote(letters.length > 60 ? `${letters.slice(0, 50).join('').trimEnd()}…` : text);
}

/** Two long texts, cut down to the words around where they differ. */
export function aroundDifference(before: string, after: string): [string, string] {
  const shorter = Math.min(before.length, after.length);
  if (shorter <= LONG) return [before, after];
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const cut = (text: string): string => {
    const from = head > CONTEXT ? text.lastIndexOf(' ', head - CONTEXT) + 1 : 0;
    const to = text.indexOf(' ', text.length - tail + CONTEXT);
    return (from > 0 ? '…' : '') + (to < 0 ? text.slice(from) : `${text.slice(from, to)}…`);
  };
  return [cut(before), cut(after)];
}

const conjunction = new Intl.ListFormat('en-GB');

export const listed = (items: Iterable<string>): string => conjunction.format(new Set(items));

export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
