import type { ConditionalExpression } from 'acorn';
import type { Expr } from '../ast.ts';
import { unify } from '../types/relate.ts';
import { ANY, type Type } from '../types/type.ts';
import { checked, fault, kindsOf, type Checked, type Context, type Span } from './context.ts';
import { expectCondition, stated } from './expect.ts';

export function checkConditional(node: ConditionalExpression, context: Context): Checked {
  const test = context.check(node.test, context);
  expectCondition(context, test);
  const then = context.check(node.consequent, context);
  const otherwise = context.check(node.alternate, context);
  const expr: Expr = { op: 'if', test: test.expr, then: then.expr, else: otherwise.expr };
  return eitherOf(node, expr, then, otherwise, context);
}

/** A value that comes from one of two branches, of `? :` or `??`. */
export function eitherOf(span: Span, expr: Expr, a: Checked, b: Checked, context: Context): Checked {
  const type = a.kinds || b.kinds ? undefined : unify(a.type, b.type);
  if (type) return checked(span, expr, type);
  const kinds = [...new Set([...kindsOf(a), ...kindsOf(b)])];
  if (kinds.every(isSimple)) return { ...checked(span, expr, ANY), kinds };
  const both = `${stated(context, a, kindsOf(a)[0])} and ${stated(context, b, kindsOf(b)[0])}`;
  return fault(context, 'type-mismatch', b, `Both sides must give the same kind of value, but ${both}.`);
}

function isSimple(type: Type): boolean {
  return type.kind !== 'list' && type.kind !== 'object';
}
