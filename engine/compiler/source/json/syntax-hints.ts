import type { Span } from './lines.ts';

export interface SyntaxFault {
  /** jsonc-parser's name for it. */
  code: string;
  text: string;
  /** The token that the parser could not take. */
  token: Span;
  /** Where the last good token ends. */
  previousEnd: number;
  /** The innermost bracket that is still open. */
  open?: { bracket: string; line: number };
}

export interface Hint {
  message: string;
  span: Span;
  /** Set when what follows is read as its author meant it, so that later faults are real ones. */
  recovers?: true;
}

export const MISSING_COMMA = 'A comma is missing here.';

const INNER_QUOTE = 'A double quote inside a text ends it. Write \\" for the quote, or use single quotes there.';

/** Says what went wrong in words that name the usual slip behind it. */
export function hintFor(fault: SyntaxFault): Hint {
  const { code, text, token, previousEnd, open } = fault;
  const word = text.slice(token.offset, token.offset + token.length);
  const say = (message: string, span = token): Hint => ({ message, span });
  const inToken = (pattern: RegExp): Span => ({ offset: token.offset + Math.max(0, word.search(pattern)), length: 1 });
  const unclosed = open && `The "${open.bracket}" on line ${open.line} needs its "${open.bracket === '{' ? '}' : ']'}"`;

  if (word === '' && open === undefined) return say('The file is empty. Write its JSON, or delete the file.');
  if (word === '') {
    const end = { offset: previousEnd, length: 1 };
    return say(`The file ends too soon, as if it were cut off. ${unclosed ?? ''}.`, end);
  }
  switch (code) {
    case 'InvalidSymbol':
      return symbolHint(fault, word);
    case 'UnexpectedEndOfString':
      if (token.offset + token.length >= text.length) {
        return say('The file ends inside this text, as if it were cut off.');
      }
      if (/[“”]/.test(word)) return say('A curly quote does not end a text. Use a straight one (").', inToken(/[“”]/));
      return say('This text has no closing quote. End it with " on the same line, and write \\n for a line break.');
    case 'UnexpectedEndOfComment':
      return say('This comment never ends. Close it with */.');
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode':
      return say('A backslash in a text must be doubled: write \\\\.', badEscape(word, token));
    case 'InvalidCharacter':
      return say('A text cannot hold a tab or another control character. Use a space, or \\t.', inToken(/\p{Cc}/u));
    case 'InvalidNumberFormat':
    case 'UnexpectedEndOfNumber':
      return say(`${word} is not a complete number. Write it as in 12 or 0.5, or put it in double quotes.`);
    case 'ColonExpected':
      return say('A colon is missing between the key and its value, as in "key": "value".');
    case 'EndOfFileExpected':
      return say('The JSON has already ended here. Remove what follows, or look for one "}" too many above.');
  }
  const isWrongCloser = word === (open?.bracket === '{' ? ']' : '}');
  if (unclosed && (isWrongCloser || (word === ':' && open.bracket === '['))) {
    return say(`"${word}" does not belong here. ${unclosed} first, or a "{" is missing.`);
  }
  if (code === 'CommaExpected') return commaHint(fault, word);
  if (word === ',' && /[,[{]/.test(text.charAt(previousEnd - 1))) return say('This comma is one too many. Remove it.');
  if (code === 'ValueExpected') return say(`A value is missing before "${word}".`);
  if (/^\d/.test(word)) return say('A key in double quotes should come here. Numbers take no commas: 1000 or 0.5.');
  return say(`A key in double quotes should come here. ${unclosed ?? ''} first, or a key is missing.`);
}

function commaHint({ text, token, previousEnd }: SyntaxFault, word: string): Hint {
  const touches = (before: RegExp): boolean =>
    token.offset === previousEnd && before.test(text.charAt(previousEnd - 1));
  if (word === ':') return { message: 'This colon is out of place. Look for a missing "{" before it.', span: token };
  if (touches(/0/) && /^\d/.test(word)) {
    return { message: 'A number cannot start with 0. Remove the zero, or put it in double quotes.', span: token };
  }
  if (touches(/"/) && !/^"\w+"$/.test(word)) return { message: INNER_QUOTE, span: token };
  return { message: MISSING_COMMA, span: { offset: previousEnd, length: 1 }, recovers: true };
}

function symbolHint({ text, token, previousEnd, open }: SyntaxFault, word: string): Hint {
  const say = (message: string): Hint => ({ message, span: token });
  if (/^[“”„‘’«»]/.test(word))
    return say('Curly quotes, as word processors type them, are not JSON. Use straight ones (").');
  if (word.startsWith("'")) return say('Keys and texts take double quotes ("), not single ones.');
  if (/^[\p{Z}\p{C}]/u.test(word)) {
    const code = (word.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return say(`There is an invisible character here (U+${code}), as copied text often has. Delete it.`);
  }
  if (/^<{7}/.test(word)) return say('This is a merge conflict. Keep one version, and remove the marker lines.');
  if (word.startsWith('```')) return say('This is a Markdown fence, copied with the JSON. Remove the ``` lines.');
  if (word.startsWith('#')) return say('A comment starts with //, not #.');
  if (open === undefined) return say('This is not JSON. The file should hold one { … } and nothing else.');
  if (token.offset === previousEnd && text[previousEnd - 1] === '"') return say(INNER_QUOTE);
  if (/^(true|false|null)$/i.test(word)) return say(`Write ${word.toLowerCase()} in small letters.`);
  const shown = word.length > 40 ? `${word.slice(0, 40)}…` : word;
  return say(`${shown} is not JSON. Keys and texts go in double quotes, and numbers look like 12 or 0.5.`);
}

function badEscape(word: string, token: Span): Span {
  const escapes = [...word.matchAll(/\\(["\\/bfnrt]|u[\da-fA-F]{4})?/g)];
  return { offset: token.offset + (escapes.find(([escape]) => escape === '\\')?.index ?? 0), length: 2 };
}
