import { parseExpressionAt, type Expression } from 'acorn';
import type { Problem } from '../contract.ts';
import { createNestingGauge, MAX_LENGTH, MAX_NESTING } from './limits.ts';
import { findSlips } from './slips.ts';

const SPLIT_IT = 'Move parts of it into "values".';
const TOO_DEEP = `This expression is nested more than ${MAX_NESTING} deep, which is the limit. ${SPLIT_IT}`;

/** Acorn's messages that have a plainer cause than "unexpected". */
const REWORDED: [start: string, message: string][] = [
  ['Unterminated string', 'This text has no closing quote. Text with an apostrophe in it needs "double quotes".'],
  ['Logical expressions and coalesce', 'Put brackets around the ?? part when it is mixed with && or ||.'],
  ['Identifier directly after number', 'A number cannot run straight into a name. Put text in quotes.'],
  ['Bad character escape', 'This is not a valid escape. Write a backslash in text as \\\\.'],
];

class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

const MOST_REMEMBERED = 10_000;

/** A part's expressions are compiled at each use, and an editor compiles them all at each change. Nothing alters a tree. */
const rememberedHoles = new Map<string, Parsed>();
const rememberedOthers = new Map<string, Parsed>();

type Parsed = { node: Expression } | { problems: Problem[] };

/** Reads any JavaScript expression within the limits. The checker refuses what lies outside the language. */
export function parse(source: string, isHole = false): Parsed {
  const remembered = isHole ? rememberedHoles : rememberedOthers;
  const known = remembered.get(source);
  if (known) return known;
  const parsed = parseAfresh(source, isHole);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  if ('node' in parsed) remembered.set(source, parsed);
  return parsed;
}

function parseAfresh(source: string, isHole: boolean): Parsed {
  if (source.length > MAX_LENGTH) {
    const [length, limit] = [source.length, MAX_LENGTH].map((count) => count.toLocaleString('en-US'));
    const message = `This expression has ${String(length)} characters, and the limit is ${String(limit)}. ${SPLIT_IT}`;
    return { problems: [{ rule: 'size-limit', message, offset: 0, length: source.length }] };
  }
  if (source.trim() === '') return { problems: [syntax('This expression is empty.', 0, source.length)] };
  const slips = findSlips(source, isHole);
  if (slips.length > 0) return { problems: slips };
  try {
    const node = parseWithinLimits(source);
    const extra = source.slice(node.end).search(/\S/);
    return extra < 0 ? { node } : { problems: [unexpected(source, node.end + extra)] };
  } catch (error) {
    return { problems: [explain(error, source)] };
  }
}

function parseWithinLimits(source: string): Expression {
  const nestingAt = createNestingGauge();
  return parseExpressionAt(source, 0, {
    ecmaVersion: 2022,
    preserveParens: true,
    onToken(token) {
      if (nestingAt(token) <= MAX_NESTING) return;
      throw new Refusal({ rule: 'size-limit', message: TOO_DEEP, offset: token.start, length: 1 });
    },
    onComment(_isBlock, _text, start, end) {
      const message = 'An expression cannot hold a comment. Use a "description" key, or quotes if this is text.';
      throw new Refusal(syntax(message, start, end - start));
    },
  });
}

function explain(error: unknown, source: string): Problem {
  if (error instanceof Refusal) return error.problem;
  if (!(error instanceof SyntaxError) || error.message.startsWith('Not enough stack')) {
    return { rule: 'size-limit', message: TOO_DEEP, offset: 0, length: source.length };
  }
  const at = 'pos' in error && typeof error.pos === 'number' ? Math.min(error.pos, source.length) : 0;
  const reworded = REWORDED.find(([start]) => error.message.startsWith(start));
  return reworded ? syntax(reworded[1], at, Math.min(1, source.length - at)) : unexpected(source, at);
}

function unexpected(source: string, at: number): Problem {
  const token = /^(?:[\p{L}\d_$]+|=>|[&|?=]+|\S)/u.exec(source.slice(at))?.[0];
  if (token === undefined) {
    const message = 'This expression stops too soon. Look for a missing value or closing bracket.';
    return syntax(message, source.trimEnd().length - 1, 1);
  }
  const fix = token === '=>' ? 'Write >= for "at least".' : 'Look for a missing operator, bracket or quote before it.';
  return syntax(`"${token}" is not expected here. ${fix}`, at, token.length);
}

function syntax(message: string, offset: number, length: number): Problem {
  return { rule: 'expression-syntax', message, offset, length };
}
