/** From `start` up to `end`, in UTF-16 units of a text without its byte-order mark. */
export interface Range {
  start: number;
  end: number;
}

export interface Token extends Range {
  /** An `unclosed` text lacks its closing quote. A `word` is a number, a keyword or anything else without quotes. */
  kind: '{' | '}' | '[' | ']' | ':' | ',' | 'text' | 'unclosed' | 'word' | 'comment';
  /** For a text, what lies between its quotes, with its escapes as written. */
  raw: string;
  /** The indent of its line. */
  indent: number;
  startsLine: boolean;
}

const PUNCTUATION = ['{', '}', '[', ']', ':', ','] as const;
const NEXT = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"([^"\\\r\n]*(?:\\.[^"\\\r\n]*)*)("?)|[{}[\]:,]|[^\s{}[\]:,"]+/g;

/** Never fails. A text that lacks its closing quote ends at the word under `cursor`, if that is in it. */
export function tokensOf(text: string, cursor = -1): Token[] {
  const tokens: Token[] = [];
  const next = new RegExp(NEXT);
  let indent = 0;
  for (let found = next.exec(text); found; found = next.exec(text)) {
    const [written, inside, closing] = found;
    const start = found.index;
    const lines = text.slice(tokens.at(-1)?.end ?? 0, start).split(/[\r\n]/);
    if (lines.length > 1) indent = lines.at(-1)?.length ?? 0;
    const place = { start, indent, startsLine: lines.length > 1 };
    if (inside === undefined) {
      const kind = PUNCTUATION.find((mark) => mark === written) ?? (/^\/[/*]/.test(written) ? 'comment' : 'word');
      tokens.push({ ...place, kind, raw: written, end: next.lastIndex });
    } else if (closing && !opensNextText(inside, text.charAt(next.lastIndex))) {
      tokens.push({ ...place, kind: 'text', raw: inside, end: next.lastIndex });
    } else {
      const raw = inside.slice(0, lengthOfUnclosed(inside, cursor - start - 1));
      next.lastIndex = start + 1 + raw.length;
      tokens.push({ ...place, kind: 'unclosed', raw, end: next.lastIndex });
    }
  }
  return tokens;
}

/** In `"when": "a, "label": …`, the quote that seems to close one text opens the next. */
function opensNextText(inside: string, following: string): boolean {
  return /[\w$]/.test(following) && (inside === '' || /[\s,{[]/.test(inside.slice(-1)));
}

function lengthOfUnclosed(inside: string, cursor: number): number {
  if (cursor >= 0 && cursor <= inside.length) return cursor + inside.slice(cursor).search(/\W|$/);
  let length = inside.length;
  while (/[\s,{}[\]]/.test(inside.charAt(length - 1))) length--;
  return inside.includes('{{') && inside.includes('}}', length) ? inside.indexOf('}}', length) + 2 : length;
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

function unescaped(piece: string): string {
  if (piece.length === 1) return piece;
  return piece.length === 6
    ? String.fromCharCode(parseInt(piece.slice(2), 16))
    : (ESCAPES[piece.charAt(1)] ?? piece.charAt(1));
}

const PIECE = /\\u[\da-fA-F]{4}|\\[^]|[^]/g;

/** What a token reads as, with its escapes undone. */
export function contentOf({ raw }: Token): string {
  return raw.includes('\\') ? raw.replace(PIECE, unescaped) : raw;
}

/** Where each character of a token's content is in the file, and then where the content ends. */
export function offsetsOf({ kind, start, raw }: Token): number[] {
  const first = kind === 'word' ? start : start + 1;
  return [...Array.from(raw.matchAll(PIECE), ({ index }) => first + index), first + raw.length];
}
