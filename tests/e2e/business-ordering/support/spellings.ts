import { createHash } from 'node:crypto';

/** What may stand between two digits: a mask's punctuation, escaped or not, or UTF-16's zero byte. */
const GAP = String.raw`(?:[\s./+\0-]|\\/|%2[0DEF]){0,2}`;

const escaped = (text: string): string => text.replace(/[^\w]/g, String.raw`\$&`);

/** The characters that base64 gives `text` wherever it falls in a longer message, in either alphabet. */
function inBase64(text: string): string[] {
  return [0, 1, 2].map((offset) => {
    const whole = Buffer.from(' '.repeat(offset) + text).toString('base64');
    const own = whole.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + text.length) * 4) / 3));
    return own.replace(/[+/]/g, '[+/_-]');
  });
}

function encodings(text: string): string[] {
  const digests = ['md5', 'sha1', 'sha256', 'sha512'].map((name) => createHash(name).update(text).digest());
  const hashes = digests.flatMap((digest) =>
    (['hex', 'base64', 'base64url', 'latin1'] as const).map((form) => digest.toString(form).slice(0, 16)),
  );
  return [...inBase64(text), Buffer.from(text).toString('hex'), ...hashes.map(escaped)];
}

function anyOf(...texts: string[]): RegExp {
  const punctuated = (text: string): string => (text.match(/[a-z\d]/gi) ?? []).join(GAP);
  return new RegExp(texts.flatMap((text) => [punctuated(text), ...encodings(text)]).join('|'), 'i');
}

/** Matches a number with any punctuation, and also encoded or hashed, either bare or as `masked` has it. */
export function spellingsOfNumber(masked: string): RegExp {
  return anyOf(masked, masked.replace(/\D/g, ''));
}

/** The same for a date: in any order, with its month named, as the parts of a field, or as a time. */
export function spellingsOfDate(isoDate: string): RegExp {
  const [year = '', month = '', day = ''] = isoDate.split('-');
  const date = new Date(isoDate);
  const name = date.toLocaleString('en-US', { month: 'short', timeZone: 'UTC' });
  const orders = [isoDate, year + month + day, `${month}/${day}/${year}`, `${day}/${month}/${year}`];
  const worded = [String.raw`${name}\w*\W+${day}\w*\W+${year}`, String.raw`${day}\w*\W+${name}\w*\W+${year}`];
  const { source } = anyOf(...orders, String(date.getTime() / 1000));
  return new RegExp([source, ...worded, String.raw`year\W{1,6}${year}`].join('|'), 'i');
}
