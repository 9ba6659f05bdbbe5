import type { Expr } from '../../expression/ast.ts';
import { isList, type Json } from '../../expression/json.ts';
import { constantOf } from '../resolve/constant.ts';
import { Solver } from '../model/solver.ts';

export type Comparison = '==' | '<' | '<=' | '>' | '>=';

/** `term` stands for an expression about which nothing is known but how it compares with constants. */
export interface Atom {
  term: string;
  is: Comparison;
  value: Json;
  /** The expression behind the term, or the two whose difference it is. */
  of?: Expr[];
}

/** A condition as logic. */
export type Formula = boolean | Atom | { not: Formula } | { all: Formula[] } | { any: Formula[] };

/** A value's condition is put in its place up to this size. Beyond it, the value is a term. */
const MAX_INLINED = 200;

const MIRRORED = { '==': '==', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

const LOGICAL: readonly Expr['op'][] = ['not', '&&', '||', '==', '!=', '<', '<=', '>', '>='];

export function atomsOf(formula: Formula): Atom[] {
  const atoms: Atom[] = [];
  addAtoms(formula, atoms);
  return atoms;
}

function addAtoms(formula: Formula, atoms: Atom[]): void {
  if (typeof formula === 'boolean') return;
  if ('term' in formula) atoms.push(formula);
  else if ('not' in formula) addAtoms(formula.not, atoms);
  else for (const part of 'all' in formula ? formula.all : formula.any) addAtoms(part, atoms);
}

export function mapAtoms(formula: Formula, change: (atom: Atom) => Formula): Formula {
  if (typeof formula === 'boolean') return formula;
  if ('term' in formula) return change(formula);
  if ('not' in formula) return { not: mapAtoms(formula.not, change) };
  const changed = (parts: Formula[]): Formula[] => parts.map((part) => mapAtoms(part, change));
  return 'all' in formula ? { all: changed(formula.all) } : { any: changed(formula.any) };
}

export function sizeOf(formula: Formula): number {
  if (typeof formula === 'boolean' || 'term' in formula) return 1;
  const parts = 'not' in formula ? [formula.not] : 'all' in formula ? formula.all : formula.any;
  return parts.reduce((total, part) => total + sizeOf(part), 1);
}

/** Translates conditions, looking through the values that they read. */
export function formulasOver(valueOf: (id: string) => Expr | undefined): (condition: Expr) => Formula {
  const solver = new Solver();
  const definitionOf = (expr: Expr): Expr | undefined =>
    expr.op === 'read' && expr.from === 'values' && expr.path.length === 1 ? valueOf(expr.path[0] ?? '') : undefined;

  /** What a value stands for, if it is only another name for a read or a constant. */
  const alias: (definition: Expr) => Expr | undefined = solver.remember((definition: Expr) => {
    const further = definitionOf(definition);
    if (further) return alias(further) ?? definition;
    return definition.op === 'read' || definition.op === 'literal' ? definition : undefined;
  }, undefined);

  const inlined: (definition: Expr) => Formula | undefined = solver.remember((definition: Expr) => {
    const formula = translate(definition, 0);
    return sizeOf(formula) > MAX_INLINED ? undefined : formula;
  }, undefined);

  function plain(expr: Expr): Expr {
    const definition = definitionOf(expr);
    return (definition && alias(definition)) ?? expr;
  }

  const opaque = (expr: Expr): Atom => ({
    term: JSON.stringify(plain(expr)),
    is: '==',
    value: true,
    of: [plain(expr)],
  });

  function translate(expr: Expr, depth: number): Formula {
    const inner = (part: Expr): Formula => translate(part, depth + 1);
    const definition = definitionOf(expr);
    if (definition) return inlined(definition) ?? opaque(expr);
    switch (expr.op) {
      case 'not':
        return { not: inner(expr.of) };
      case '&&':
        return { all: [inner(expr.left), inner(expr.right)] };
      case '||':
        return { any: [inner(expr.left), inner(expr.right)] };
      case 'if': {
        if (depth > MAX_INLINED) return { term: `deep ${JSON.stringify(expr)}`, is: '==', value: true };
        const test = inner(expr.test);
        // The test is written twice, so a large one would double at each level.
        if (sizeOf(test) > MAX_INLINED) return opaque(expr);
        return { any: [{ all: [test, inner(expr.then)] }, { all: [{ not: test }, inner(expr.else)] }] };
      }
      case '!=':
        return { not: compare(expr.left, '==', expr.right, inner) };
      case '==':
      case '<':
      case '<=':
      case '>':
      case '>=':
        return compare(expr.left, expr.op, expr.right, inner);
      default: {
        const constant = constantOf(expr);
        if (constant !== undefined) return constant === true;
        const [sought] = expr.op === 'method' && expr.name === 'includes' ? expr.args : [];
        const list = expr.op === 'method' && sought ? constantOf(plain(expr.of)) : undefined;
        if (!sought || sought.op === 'arrow' || !isList(list) || list.includes(null)) return opaque(expr);
        const term = JSON.stringify(plain(sought));
        return { any: list.map((value) => ({ term, is: '==', value, of: [plain(sought)] })) };
      }
    }
  }

  function compare(leftSide: Expr, is: Comparison, rightSide: Expr, inner: (part: Expr) => Formula): Formula {
    const [left, right] = [plain(leftSide), plain(rightSide)];
    const [leftValue, value] = [constantOf(left), constantOf(right)];
    if (leftValue !== undefined && value !== undefined) return constantOf({ op: is, left, right }) === true;
    if (leftValue !== undefined) return compare(right, MIRRORED[is], left, inner);
    const [term, other] = [JSON.stringify(left), JSON.stringify(right)];
    if (value === undefined) {
      // Two things that vary are one term: the sign of their difference.
      const isOrdered = term <= other;
      return {
        term: isOrdered ? `${term} - ${other}` : `${other} - ${term}`,
        is: isOrdered ? is : MIRRORED[is],
        value: 0,
        of: [left, right],
      };
    }
    if (is === '==' && value === true) return inner(left);
    if (is === '==' && value === false && LOGICAL.includes((definitionOf(left) ?? left).op))
      return { not: inner(left) };
    return { term, is, value, of: [left] };
  }

  return solver.remember((condition: Expr) => translate(condition, 0), true);
}
