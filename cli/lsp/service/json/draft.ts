import type { Path } from '../../../../engine/compiler/finding.ts';
import type { Json } from '../../../../engine/expression/json.ts';
import { contentOf, type Range, type Token, tokensOf } from './tokens.ts';

const MAX_DEPTH = 64;

/** A value in a file that may be half typed. An object's or a list's token is its opening bracket. */
export interface Draft {
  token: Token;
  /** For an object or a list. */
  entries?: Entry[];
}

export interface Entry {
  /** Absent in a list. */
  key?: Token;
  value?: Draft;
}

/** The key or plain value under the cursor. Where nothing is typed yet, its token is an empty word. */
export interface Spot {
  token: Token;
  /** Into the file. For a key, it ends with that key. */
  path: Path;
  isKey: boolean;
  /** Whether a colon follows. */
  hasValue: boolean;
  /** Whether another entry follows with no comma between. */
  lacksComma: boolean;
}

interface Open {
  token: Token;
  entries: Entry[];
  path: Path;
}

/** Reads whatever can be made of a file. Unlike the compiler's parser, it guesses at what is missing and reports nothing. */
export function draftOf(text: string, cursor = -1): { root?: Draft; spot?: Spot } {
  const { tokens, pointed } = withCursor(tokensOf(text, cursor), cursor);
  const goesByIndent = !isBalanced(tokens) && tokens.some(({ indent }) => indent > 0);
  const top: Entry[] = [];
  const stack: Open[] = [];
  let spot: Spot | undefined;

  for (const [index, token] of tokens.entries()) {
    const [previous, next] = [tokens[index - 1], tokens[index + 1]];
    const isAfterColon = previous?.kind === ':' && !(next?.kind === ':' && token.raw !== '');
    while (stack.length > 1 && endsBefore(token, stack, { goesByIndent, isAfterColon, next })) stack.pop();
    if (token.kind === ':' || token.kind === ',') continue;
    if (token.kind === '}' || token.kind === ']') {
      if (stack.length > 1) stack.pop();
      continue;
    }
    const open = stack.at(-1);
    const isContainer = token.kind === '{' || token.kind === '[';
    const isKey = open?.token.kind === '{' && !isAfterColon && !isContainer;
    const entries = open?.entries ?? top;
    const last = entries.at(-1);
    const entry: Entry = !isKey && last?.key && !last.value ? last : {};
    if (entry !== last) entries.push(entry);
    if (isKey) entry.key = token;
    else entry.value = { token, ...(isContainer && { entries: [] }) };

    const path = open ? [...open.path, entry.key ? contentOf(entry.key) : entries.length - 1] : [];
    if (token === pointed) {
      const lacksComma = next !== undefined && !':,}]'.includes(next.kind);
      spot = { token, path, isKey, hasValue: next?.kind === ':', lacksComma };
    }
    if (!entry.value?.entries) continue;
    if (stack.length === MAX_DEPTH) break;
    stack.push({ token, entries: entry.value.entries, path });
  }
  return { root: top[0]?.value, spot };
}

function withCursor(all: Token[], cursor: number): { tokens: Token[]; pointed?: Token } {
  const tokens = all.filter(({ kind }) => kind !== 'comment');
  const holds = ({ kind, start, end, raw }: Token): boolean => {
    if (kind === 'comment') return start < cursor && (cursor < end || (cursor === end && raw.startsWith('//')));
    return kind.length > 1 && start <= cursor && cursor <= end;
  };
  const pointed = all.find(holds);
  if (pointed || cursor < 0) return { tokens, pointed };
  const blank: Token = { kind: 'word', raw: '', start: cursor, end: cursor, indent: 0, startsLine: false };
  return { tokens: tokens.toSpliced(tokens.findLastIndex(({ end }) => end <= cursor) + 1, 0, blank), pointed: blank };
}

function isBalanced(tokens: Token[]): boolean {
  const count = (mark: Token['kind']): number => tokens.filter(({ kind }) => kind === mark).length;
  return count('{') === count('}') && count('[') === count(']');
}

/** Whether the innermost object or list must have ended, although its closing bracket is missing. */
function endsBefore(
  token: Token,
  stack: Open[],
  around: { goesByIndent: boolean; isAfterColon: boolean; next: Token | undefined },
): boolean {
  const open = stack.at(-1);
  if (!open) return false;
  const isClosing = token.kind === '}' || token.kind === ']';
  if (around.goesByIndent && token.startsLine && !around.isAfterColon) {
    if (token.indent < open.token.indent + (isClosing ? 0 : 1)) return true;
  }
  if (open.token.kind === '[') return token.kind === '}' || (token.kind === 'text' && around.next?.kind === ':');
  const last = open.entries.at(-1);
  const awaitsValue = last?.key !== undefined && !last.value;
  return stack.at(-2)?.token.kind === '[' && (token.kind === ']' || (token.kind === '{' && !awaitsValue));
}

/** A key with no value is left out. `swap` gives one token another value. */
export function valueOf({ token, entries }: Draft, swap?: { token: Token; value: Json }): Json {
  if (token === swap?.token) return swap.value;
  if (!entries) return token.kind === 'word' ? wordValue(token.raw) : contentOf(token);
  if (token.kind === '[') return entries.map(({ value }) => (value ? valueOf(value, swap) : null));
  return Object.fromEntries(
    entries.flatMap(({ key, value }) => (key && value ? [[contentOf(key), valueOf(value, swap)]] : [])),
  );
}

function wordValue(word: string): Json {
  if (word === 'true' || word === 'false') return word === 'true';
  if (word === 'null') return null;
  return word !== '' && Number.isFinite(Number(word)) ? Number(word) : word;
}

export function entryAt(draft: Draft | undefined, step: Path[number]): Entry | undefined {
  return draft?.entries?.findLast(({ key }, index) => (key ? contentOf(key) : String(index)) === String(step));
}

/** The key that a path ends at, or its value where it has none. For a path that is not written, its nearest parent. */
export function rangeOf(root: Draft | undefined, path: Path): Range {
  let entry: Entry = { value: root };
  for (const step of path) {
    const inner = entryAt(entry.value, step);
    if (!inner) break;
    entry = inner;
  }
  const { start = 0, end = 0 } = entry.key ?? entry.value?.token ?? {};
  return { start, end };
}
