import { wordsOf } from '../analysis/words.ts';
import type { Path } from '../finding.ts';
import type { Report, Rule } from './rule.ts';

/** Texts that are secrets by their shape, wherever they stand. */
const SHAPES: [kind: string, pattern: RegExp][] = [
  ['a private key', /-----BEGIN [A-Z ]*PRIVATE KEY/],
  [
    'an API key',
    /\b(?:[sr]k[_-](?:live|test|proj|ant)[_-][\w-]{8,}|sk-[A-Za-z\d]{20,}|(?:AKIA|ASIA)[A-Z\d]{16}\b|SG\.[\w-]{16,}\.)/,
  ],
  ['an access token', /\b(?:gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|xox[abprs]-[\w-]{10,})/],
  ['a password', /(?<=:\/\/[^\s/:@{}]{1,100}:)[^\s/@{}]{1,200}(?=@)/],
];

/** Shapes that services also use for keys that are meant to be public. */
const DOUBTFUL_SHAPES: typeof SHAPES = [
  ['an access token', /\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\./],
  ['an access token', /(?<=^Bearer )[\w.~+/=-]{12,}$/],
  ['an API key', /\bAIza[\w-]{30,}/],
];

/** Most texts are in no data and match none of this, which is quicker to find than what each shape says of them. */
const TELLTALE = new RegExp(
  [...SHAPES, ...DOUBTFUL_SHAPES].map(([, { source }]) => source).join('|') + '|[?&][\\w-]+=',
);

const SECRET_NAME =
  /\b(?:(?:api|access|secret|private|signing|subscription|licen[cs]e|encryption|auth) ?key|secret|token|password|passwd|pwd|passphrase|authorization|credentials?)$/;
const PUBLIC_NAME = /\b(?:public|publishable)\b/;
const PLACEHOLDER = /^(?:pk_|<.*>$|\$\{.*\}$|x+$|\*+$|your[-_]|change[-_]?me|replace[-_]?me|todo$|none$)/i;

/** The keys that hold data, where a key's name tells what its value is. */
const DATA: readonly unknown[] = ['config', 'vars', 'values', 'headers', 'query', 'body', 'params'];

export const likelySecret: Rule = {
  id: 'likely-secret',
  description: 'A key, a token or a password seems to be written in the journey, where every visitor can read it.',
  severity: 'warning',
  check({ journey }, report) {
    search(journey, [], report);
  },
};

/** `path` is left as it was found. */
function search(value: unknown, path: (string | number)[], report: Report): void {
  if (typeof value === 'object' && value !== null) {
    for (const key in value) {
      path.push(Array.isArray(value) ? Number(key) : key);
      search((value as Record<string, unknown>)[key], path, report);
      path.pop();
    }
    return;
  }
  const secret = typeof value === 'string' ? secretIn(value, path) : undefined;
  if (!secret) return;
  const { kind, ...within } = secret;
  const fix =
    'Keep it on a server, and replace it. If it is meant to be public, put it in a setting with "public" in its name.';
  report(
    { path: [...path], ...(within.offset > 0 && { within }) },
    `This looks like ${kind}, and every visitor can read the journey. ${fix}`,
  );
}

function secretIn(text: string, path: Path): { kind: string; offset: number; length: number } | undefined {
  if (text.length < 6 || !(TELLTALE.test(text) || path.some((key) => DATA.includes(key)))) return undefined;
  const keys = path.filter((key) => typeof key === 'string' && key !== 'default' && key !== 'value').map(String);
  const isPublic = keys.some((key) => /publi/i.test(key) && PUBLIC_NAME.test(wordsOf(key)));
  for (const [kind, pattern] of isPublic ? SHAPES : [...SHAPES, ...DOUBTFUL_SHAPES]) {
    const found = pattern.exec(text);
    if (found) return { kind, offset: found.index, length: found[0].length };
  }
  if (isPublic) return undefined;
  for (const { 1: name = '', 2: value = '', index } of text.matchAll(/[?&]([\w-]{1,40})=([^&#\s)]+)/g)) {
    const kind = kindOf(name === 'key' && value.length >= 20 ? 'apiKey' : name, value);
    if (kind) return { kind, offset: index + name.length + 2, length: value.length };
  }
  const kind = path.some((key) => DATA.includes(key)) ? kindOf(keys.at(-1) ?? '', text) : undefined;
  return kind === undefined ? undefined : { kind, offset: 0, length: text.length };
}

/** What a value is, going by the name that it is given. A sentence, an address and a hole are none of these. */
function kindOf(name: string, written: string): string | undefined {
  const value = written.replace(/^(Bearer|Basic|Token) /i, '');
  if (value.length < 6 || /\s|\{\{|^\/|^https?:/.test(value) || PLACEHOLDER.test(value)) return undefined;
  const words = SECRET_NAME.exec(wordsOf(name))?.[0];
  if (words === undefined || value.toLowerCase() === words) return undefined;
  if (words.startsWith('p') && !words.endsWith('key')) return 'a password';
  return /token|authorization/.test(words) ? 'an access token' : 'an API key';
}
