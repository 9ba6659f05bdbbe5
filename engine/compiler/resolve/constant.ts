import type { Expr } from '../../expression/ast.ts';
import { evaluate } from '../../expression/evaluate/index.ts';
import { walk } from '../../expression/index.ts';
import type { Json } from '../../expression/json.ts';

/** The value of an expression that gives the same in every visit, or else `undefined`. */
export function constantOf(expr: Expr, language?: string): Json | undefined {
  if (expr.op === 'literal') return expr.value;
  if (expr.op === 'read') return undefined;
  const found = { varies: false };
  // Nested arrow functions could keep the compiler busy for ever.
  walk(expr, (inner) => {
    if ('args' in inner && inner.args.some((arg) => arg.op === 'arrow')) found.varies = true;
  });
  const varying = <Value>(value: Value): Value => {
    found.varies = true;
    return value;
  };
  const environment = {
    read: () => varying(null),
    local: () => varying(null),
    custom: () => varying(null),
    get locale() {
      return varying('en');
    },
    language,
    currency: 'USD',
  };
  const value = found.varies ? null : evaluate(expr, environment);
  return found.varies ? undefined : value;
}
