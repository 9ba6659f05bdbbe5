import type { Expr } from './ast.ts';
import { check } from './check/check.ts';
import { blank, checked, type Checked, type Context } from './check/context.ts';
import { expectCondition, expectPrintable, expectType } from './check/expect.ts';
import type { Compiled, Names, Problem } from './contract.ts';
import { parse } from './parse/parse.ts';
import { splitTemplate } from './parse/template.ts';
import { ANY, BOOLEAN, TEXT, type Type } from './types/type.ts';

/** Reports a value that does not suit the place where it is used, and says whether it does. */
type Expectation = (context: Context, value: Checked) => boolean;

const NO_LOCALS: Context['locals'] = new Map();

/** With `wanted`, a value of another type is a problem, as is a literal that is not among its options or not a date. */
export function compileExpression(source: string, names: Names, wanted: Type = ANY): Compiled {
  return compile(source, 0, names, toBe(wanted));
}

export function compileCondition(source: string, names: Names): Compiled {
  const compiled = compile(source, 0, names, expectCondition);
  return compiled.problems.length > 0 ? compiled : { ...compiled, type: BOOLEAN };
}

/** No hole gives a literal, exactly one hole gives that value with its type, and anything else gives text. */
export function compileTemplate(source: string, names: Names, wanted: Type = ANY): Compiled {
  const { pieces, problems } = splitTemplate(source);
  const [only] = pieces;
  if (only && 'source' in only && pieces.length === 1 && problems.length === 0) {
    return compile(only.source, only.offset, names, toBe(wanted));
  }
  const parts = pieces.map((piece) => {
    if ('text' in piece) return piece.text;
    const hole = compile(piece.source, piece.offset, names, expectPrintable);
    problems.push(...hole.problems);
    return hole.expr;
  });
  const span = { start: 0, end: source.length };
  const isPlain = parts.every((part) => typeof part === 'string');
  if (isPlain && problems.length > 0) return finish(blank(span), problems);
  const expr: Expr = isPlain ? { op: 'literal', value: source } : { op: 'text', parts };
  return conclude(
    { ...checked(span, expr, TEXT), isBareText: true },
    createContext(source, 0, names, problems),
    toBe(wanted),
  );
}

function toBe(wanted: Type): Expectation {
  return (context, value) => expectType(context, value, [wanted], 'This');
}

function compile(source: string, base: number, names: Names, expect: Expectation): Compiled {
  const parsed = parse(source, base > 0);
  if ('problems' in parsed) {
    const problems = parsed.problems.map((problem) => ({ ...problem, offset: base + problem.offset }));
    return finish(blank({ start: 0, end: source.length }), problems);
  }
  const context = createContext(source, base, names, []);
  return conclude(check(parsed.node, context), context, expect);
}

function createContext(source: string, base: number, names: Names, problems: Problem[]): Context {
  return { source, base, names, problems, locals: NO_LOCALS, check };
}

function conclude(value: Checked, context: Context, expect: Expectation): Compiled {
  return finish(expect(context, value) ? value : blank(value), context.problems);
}

function finish({ expr, type }: Checked, problems: Problem[]): Compiled {
  return { expr, type, problems: problems.length < 2 ? problems : problems.toSorted((a, b) => a.offset - b.offset) };
}
