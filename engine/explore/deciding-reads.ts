import type { Expr, Read } from '../expression/ast.ts';
import { walk } from '../expression/index.ts';
import { isList, isObject } from '../expression/json.ts';
import type { Program } from '../runtime/index.ts';

/** The keys under which an expression decides something, rather than being shown or sent. */
const DECIDING = new Set(
  'when test ok openWhen submitWhen chooseWhen requiredWhen enabledWhen while from each min max count default mirrors to url leave result value freeText watch'.split(
    ' ',
  ),
);

const isExpr = (node: unknown): node is Expr => isObject(node) && typeof node.op === 'string';

function eachExpression(
  node: unknown,
  key: string,
  visit: (expr: Expr, decides: boolean) => void,
  decides = false,
): void {
  const isDeciding = DECIDING.has(key) || (decides && (key === '' || key === 'value'));
  if (isExpr(node)) visit(node, isDeciding);
  else if (isList(node)) for (const item of node) eachExpression(item, '', visit, isDeciding);
  else if (isObject(node) && key !== 'form') {
    for (const [name, item] of Object.entries(node))
      if (name !== 'mentions') eachExpression(item, name, visit, isDeciding);
  }
}

/** What the decisions in a part of a program read. Every key that it reads at all is added to `names`. */
export function decidingReads(part: object, { values }: Program, names: Set<string>): Read[] {
  const reads = new Map<string, Read>();
  const reached = new Map<Expr, boolean>();
  eachExpression(part, '', (expr, decides) => reached.set(expr, decides));
  for (const [expr, decides] of reached) {
    walk(expr, (inner) => {
      if (inner.op === 'literal' && typeof inner.value === 'string') names.add(inner.value);
      if (inner.op !== 'read') return;
      for (const name of inner.path) names.add(name);
      const value = inner.from === 'values' ? values[inner.path[0] ?? ''] : undefined;
      if (value) reached.set(value, true);
      else if (decides && inner.from !== 'config') reads.set(JSON.stringify(inner), inner);
    });
  }
  return [...reads.values()];
}
