/** A set in [ ], an escape, a count such as {2,3}, or one character. */
const TOKENS = /\[(?:\\.|[^\\\]])*\]|\\[pPu]\{[^}]*\}|\\.|\{\d*,?\d*\}|./gsu;
const TOKENS_IN_SET = /\\[pPu]\{[^}]*\}|\\.|./gsu;
const NEEDLESS_ESCAPE = /^\\[^A-Za-z\d^$\\.*+?()[\]{}|/]$/u;
const CLASS_ESCAPE = /^\\[dDsSwWpP]/;

/**
 * The pattern as JSON Schema wants it, in JavaScript's unicode mode. That mode refuses some things whose meaning is
 * plain everywhere else: `\-`, a hyphen beside `\w` in a set, and a bracket that opens or closes nothing.
 */
export function strictPattern(pattern: string): string {
  return pattern.replace(TOKENS, (token) => {
    if (token.startsWith('[') && token.length > 1) return `[${strictSet(token.slice(1, -1))}]`;
    if (NEEDLESS_ESCAPE.test(token)) return token.slice(1);
    return ['{', '}', ']'].includes(token) ? `\\${token}` : token;
  });
}

function strictSet(inside: string): string {
  const tokens = inside.match(TOKENS_IN_SET) ?? [];
  const strict = tokens.map((token, index) => {
    if (token !== '\\-' && NEEDLESS_ESCAPE.test(token)) return token.slice(1);
    const neighbours = [tokens[index - 1], tokens[index + 1]];
    const isBetween = token === '-' && !neighbours.includes(undefined);
    return isBetween && neighbours.some((other) => CLASS_ESCAPE.test(other ?? '')) ? '\\-' : token;
  });
  return strict.join('');
}

/** Why the pattern cannot be used, to follow "its pattern". */
export function patternFault(pattern: string): string | undefined {
  if (/\{\{.*\}\}/.test(pattern)) {
    return 'holds a {{…}} template, but a pattern is fixed and is never filled in. Write it out, or use "rules".';
  }
  try {
    new RegExp(strictPattern(pattern), 'u');
    return undefined;
  } catch (error) {
    const cause = error instanceof Error ? (error.message.split(': ').at(-1) ?? '') : '';
    const fix = 'Close each bracket, and put \\\\ before a letter only where that has a meaning, as in \\\\d.';
    return `is not a regular expression (${cause.toLowerCase()}). ${fix}`;
  }
}

export function isAnchored(pattern: string): boolean {
  return (pattern.match(TOKENS) ?? []).some((token) => token === '^' || token === '$');
}
