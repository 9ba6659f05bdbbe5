import type { Expr, Read } from '../../../expression/ast.ts';
import type { FieldNode } from '../../model/nodes.ts';
import type { Scope, Site, Use } from '../../model/scope.ts';
import type { Formula } from '../formulas.ts';
import type { Analyses } from './term-facts.ts';
import { isNull, readOf, readsNull } from './terms.ts';

/** How many expressions inside values one site is followed through. */
const MAX_STEPS = 200;

/** An answer whose absence leaves a gap in what a site gives. */
export interface Hole {
  /** The read in the site: of the answer, or of a value that leads to it. */
  use: Use;
  field: FieldNode;
  /** What holds when the gap is there. */
  formulas: Formula[];
  /** The keys that lead to the gap in the site's JSON, with 0 for any item of a list. */
  keys: (string | number)[];
  /** Whether the gap lies inside a longer text, rather than being a `null`. */
  isInText: boolean;
}

interface Trail extends Omit<Hole, 'use' | 'field'> {
  use: Use | undefined;
  /** Whether lists and objects are sent as they are. Printing and methods pass over their gaps. */
  isData: boolean;
}

export function holesIn(site: Site, scope: Scope, form: 'printed' | 'sent', analyses: Analyses): Hole[] {
  const uses = new Map(site.reads.map((use) => [use.expr, use]));
  const holes: Hole[] = [];
  let steps = 0;

  const when = (trail: Trail, formula: Formula): Trail => ({ ...trail, formulas: [...trail.formulas, formula] });

  function read(expr: Read, trail: Trail): void {
    const use = trail.use ?? uses.get(expr);
    const [field] = analyses.slotOf(expr)?.fields ?? [];
    if (use && field && readsNull(field)) holes.push({ ...when(trail, isNull(readOf(field))), use, field });
    const [id = '', ...keys] = expr.path;
    const value = expr.from === 'values' ? scope.model.values.get(id)?.expr : undefined;
    if (value) visit(keys.reduce(memberOf, value), { ...trail, use });
  }

  function visit(expr: Expr, trail: Trail): void {
    if (trail.use && ++steps > MAX_STEPS) return;
    const operand = { ...trail, isData: false };
    switch (expr.op) {
      case 'read':
        return read(expr, trail);
      case '??': {
        const isMissing = analyses.formulaIn(
          { op: '==', left: expr.left, right: { op: 'literal', value: null } },
          scope,
        );
        return visit(expr.right, when(trail, isMissing));
      }
      case 'if': {
        const test = analyses.formulaIn(expr.test, scope);
        visit(expr.then, when(trail, test));
        return visit(expr.else, when(trail, { not: test }));
      }
      case 'object':
      case 'list': {
        const entries = expr.op === 'list' ? expr.items.map((item): [number, Expr] => [0, item]) : expr.entries;
        for (const [key, item] of trail.isData ? entries : []) visit(item, { ...trail, keys: [...trail.keys, key] });
        return;
      }
      case 'text':
        for (const part of expr.parts) if (typeof part !== 'string') visit(part, { ...operand, isInText: true });
        return;
      default:
        for (const each of operandsOf(expr)) visit(each, operand);
    }
  }

  visit(site.expr, { use: undefined, formulas: [], keys: [], isInText: false, isData: form === 'sent' });
  return holes;
}

/** One key of what an expression gives. */
function memberOf(expr: Expr, key: string): Expr {
  if (expr.op === 'if') return { ...expr, then: memberOf(expr.then, key), else: memberOf(expr.else, key) };
  if (expr.op !== 'object') return expr;
  return expr.entries.find(([name]) => name === key)?.[1] ?? { op: 'literal', value: null };
}

/** The parts without which an expression gives nothing, or too little. A comparison always gives true or false. */
function operandsOf(expr: Expr): Expr[] {
  if (expr.op === 'get') return [expr.of, expr.key];
  if (expr.op === 'negate') return [expr.of];
  if ('left' in expr) return ['+', '-', '*', '/', '%'].includes(expr.op) ? [expr.left, expr.right] : [];
  const args = 'args' in expr && expr.name !== 'sum' ? expr.args.filter((arg) => arg.op !== 'arrow') : [];
  return expr.op === 'method' ? [expr.of, ...args] : args;
}
