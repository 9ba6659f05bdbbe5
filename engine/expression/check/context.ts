import type { AnyNode } from 'acorn';
import type { Expr } from '../ast.ts';
import type { Names, Problem } from '../contract.ts';
import { ANY, type Type } from '../types/type.ts';

/** A stretch of the expression's own source. */
export interface Span {
  start: number;
  end: number;
}

export interface Checked extends Span {
  expr: Expr;
  type: Type;
  /**
   * Set when branches give different kinds, as in `answers.sites ?? 'none'`. The type is then `any`: such a value can
   * be printed or sent, but every kind must suit any other use.
   */
  kinds?: Type[];
  /** Set for a list written out in the source, so that a wrong item can be pointed at. */
  items?: Checked[];
  /** Set for a template's own text, whose source has no quotes around it. */
  isBareText?: boolean;
  isFaulty?: boolean;
}

export interface Context {
  source: string;
  /** Where the source starts in its template. */
  base: number;
  names: Names;
  problems: Problem[];
  /** The arrow parameters in scope. */
  locals: ReadonlyMap<string, Type>;
  /** Handed down so that the modules for each kind of node need not import the one that imports them. */
  check: (node: AnyNode, context: Context) => Checked;
}

export function checked({ start, end }: Span, expr: Expr, type: Type): Checked {
  return { start, end, expr, type };
}

export function spanning({ start, end }: Span, value: Checked): Checked {
  return value.start === start && value.end === end ? value : { ...value, start, end };
}

/** What stands in for a faulty part. It suits every use, so nothing around it is blamed as well. */
export function blank(span: Span): Checked {
  return { ...checked(span, { op: 'literal', value: null }, ANY), isFaulty: true };
}

export function fault(context: Context, rule: Problem['rule'], span: Span, message: string): Checked {
  context.problems.push({ rule, message, offset: context.base + span.start, length: span.end - span.start });
  return blank(span);
}

export function kindsOf(value: Checked): Type[] {
  return value.kinds ?? [value.type];
}

/** The source of a part, for a message: on one line, and cut short when long. */
export function excerpt(context: Context, span: Span): string {
  const text = context.source.slice(span.start, span.end).replace(/\s+/g, ' ');
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

export function withoutBrackets(node: AnyNode): AnyNode {
  return node.type === 'ParenthesizedExpression' || node.type === 'ChainExpression'
    ? withoutBrackets(node.expression)
    : node;
}
