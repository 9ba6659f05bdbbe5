import type { Expr } from '../../expression/ast.ts';
import { walk } from '../../expression/index.ts';
import { NUMBER } from '../../expression/types.ts';
import type { Figure } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import { type Scope, vary } from '../model/scope.ts';
import { constantOf } from './constant.ts';
import { template } from './sites.ts';

/** A whole number, or a template over `config` and `params` that gives one. */
export function figure(source: number | string, path: Path, scope: Scope): Figure {
  if (typeof source === 'number') return source;
  const { expr, reads, isFaulty } = template(source, path, vary(scope, { collectors: [] }), NUMBER);
  if (isFaulty) return 0;
  const stranger = reads.find((use) => use.expr.op !== 'read' || use.expr.from !== 'config');
  const name = stranger?.text ?? freeLocalIn(expr);
  if (name !== undefined) {
    const message = `This number is fixed for the whole visit, but ${name} can change. Write it out, or read only config or params.`;
    report(scope, 'not-constant', stranger?.at ?? { path }, message);
    return 0;
  }
  const value = constantOf(expr);
  if (value === undefined) return expr;
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value;
  report(scope, 'type-mismatch', { path }, `This needs a whole number, 0 or more, but gives ${JSON.stringify(value)}.`);
  return 0;
}

/** The figures at those of `keys` that `source` has, ready to spread into what is being built. */
export function figures<Key extends string>(
  source: Partial<Record<NoInfer<Key>, number | string>>,
  keys: readonly Key[],
  path: Path,
  scope: Scope,
): Partial<Record<Key, Figure>> {
  const compiled: Partial<Record<Key, Figure>> = {};
  for (const key of keys) {
    const written = source[key];
    if (written !== undefined) compiled[key] = figure(written, [...path, key], scope);
  }
  return compiled;
}

/** A local name that is not the parameter of an arrow function. */
function freeLocalIn(expr: Expr): string | undefined {
  const params = new Set<string>();
  const locals: string[] = [];
  walk(expr, (inner) => {
    for (const arg of 'args' in inner ? inner.args : [])
      if (arg.op === 'arrow') for (const name of arg.params) params.add(name);
    if (inner.op === 'local') locals.push(inner.name);
  });
  return locals.find((name) => !params.has(name));
}
