import { writeExpression } from '../../describe/expression.ts';
import type { Expr } from '../../expression/ast.ts';

const conjuncts = (expr: Expr): Expr[] =>
  expr.op === '&&' ? [...conjuncts(expr.left), ...conjuncts(expr.right)] : [expr];

function contradicts(a: Expr, b: Expr): boolean {
  if (a.op === 'not' && writeExpression(a.of) === writeExpression(b)) return true;
  if (a.op !== '==' || (b.op !== '==' && b.op !== '!=') || writeExpression(a.left) !== writeExpression(b.left))
    return false;
  const isSame = writeExpression(a.right) === writeExpression(b.right);
  const isExact = ({ right }: { right: Expr }): boolean =>
    right.op === 'literal' && (typeof right.value !== 'number' || Number.isInteger(right.value));
  return b.op === '!=' ? isSame : !isSame && isExact(a) && isExact(b);
}

/** True only where it is sure that the two conditions never hold together. A missing one always holds. */
export function areExclusive(a: Expr | undefined, b: Expr | undefined): boolean {
  if (!a || !b) return false;
  const others = conjuncts(b);
  return conjuncts(a).some((x) => others.some((y) => contradicts(x, y) || contradicts(y, x)));
}
