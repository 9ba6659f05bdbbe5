import type { Arrow, Expr } from './ast.ts';

/** Visits `expr` and every expression inside it, arrow bodies included: parents first, then left to right. */
export function walk(expr: Expr, visit: (expr: Expr) => void): void {
  const waiting = [expr];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    visit(next);
    if (next.op === 'literal' || next.op === 'read') continue;
    for (const child of childrenOf(next).toReversed()) waiting.push(child);
  }
}

export function childrenOf(expr: Expr): Expr[] {
  switch (expr.op) {
    case 'literal':
    case 'read':
    case 'local':
      return [];
    case 'get':
      return [expr.of, expr.key];
    case 'list':
      return expr.items;
    case 'object':
      return expr.entries.map(([, value]) => value);
    case 'not':
    case 'negate':
      return [expr.of];
    case 'if':
      return [expr.test, expr.then, expr.else];
    case 'method':
      return [expr.of, ...expr.args.map(bodyOf)];
    case 'function':
      return expr.args.map(bodyOf);
    case 'text':
      return expr.parts.filter((part) => typeof part !== 'string');
    default:
      return [expr.left, expr.right];
  }
}

function bodyOf(arg: Expr | Arrow): Expr {
  return arg.op === 'arrow' ? arg.body : arg;
}
