import type { Arrow, Expr, Read } from '../../expression/ast.ts';
import { evaluate } from '../../expression/evaluate/index.ts';
import { walk } from '../../expression/index.ts';
import { type Json, member } from '../../expression/json.ts';

/**
 * An expression that reads nothing but a visit's inputs. Each read is an input's key, then a path into its value.
 * The functions that build one fold what is constant, and lift a comparison into the branches of an `if`.
 */
export type Formula = Expr;

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';

export interface Comparing {
  op: Comparison;
  left: Formula;
  right: Formula;
}

const COMPARISONS: readonly string[] = ['==', '!=', '<', '<=', '>', '>='];
const MAX_LIFTED_SIZE = 4000;

export const literal = (value: Json): Formula => ({ op: 'literal', value });
export const input = (key: string): Formula => ({ op: 'read', from: 'vars', path: [key] });
export const [TRUE, FALSE, NULL] = [literal(true), literal(false), literal(null)];

export function isComparison(formula: Formula): formula is Comparing {
  return COMPARISONS.includes(formula.op);
}

const nothing = (): null => null;

export function valueIn(formula: Formula, read: (read: Read) => Json): Json {
  return evaluate(formula, { read, local: nothing, locale: 'en-US', currency: 'USD' });
}

export function readsIn(formula: Formula): Read[] {
  const reads = new Map<string, Read>();
  walk(formula, (inner) => {
    if (inner.op === 'read') reads.set(inner.path.join('\n'), inner);
  });
  return [...reads.values()];
}

type Change = (child: Expr, params: readonly string[]) => Expr;

const NONE: readonly string[] = [];

function mapArguments(args: readonly (Expr | Arrow)[], change: Change): (Expr | Arrow)[] {
  return args.map((arg) => (arg.op === 'arrow' ? { ...arg, body: change(arg.body, arg.params) } : change(arg, NONE)));
}

/** The same node with other children. `change` is told the parameters of the arrow function that it is entering. */
export function mapChildren(expr: Expr, change: Change): Expr {
  switch (expr.op) {
    case 'literal':
    case 'read':
    case 'local':
      return expr;
    case 'get':
      return { ...expr, of: change(expr.of, NONE), key: change(expr.key, NONE) };
    case 'list':
      return { ...expr, items: expr.items.map((item) => change(item, NONE)) };
    case 'object':
      return { ...expr, entries: expr.entries.map(([key, value]) => [key, change(value, NONE)]) };
    case 'not':
    case 'negate':
      return { ...expr, of: change(expr.of, NONE) };
    case 'if':
      return { ...expr, test: change(expr.test, NONE), then: change(expr.then, NONE), else: change(expr.else, NONE) };
    case 'method':
      return { ...expr, of: change(expr.of, NONE), args: mapArguments(expr.args, change) };
    case 'function':
      return { ...expr, args: mapArguments(expr.args, change) };
    case 'text':
      return { ...expr, parts: expr.parts.map((part) => (typeof part === 'string' ? part : change(part, NONE))) };
    default:
      return { ...expr, left: change(expr.left, NONE), right: change(expr.right, NONE) };
  }
}

interface Measure {
  /** Counting a shared part each time, as evaluating it would. */
  size: number;
  hasInputs: boolean;
  freeLocals: readonly string[];
}

const CONSTANT: Measure = { size: 1, hasInputs: false, freeLocals: NONE };
const READ: Measure = { ...CONSTANT, hasInputs: true };
const measures = new WeakMap<Expr, Measure>();

export function measure(formula: Formula): Measure {
  if (formula.op === 'literal') return CONSTANT;
  if (formula.op === 'read') return READ;
  const known = measures.get(formula);
  if (known) return known;
  const total: Measure = {
    size: 1,
    hasInputs: false,
    freeLocals: formula.op === 'local' ? [formula.name] : NONE,
  };
  mapChildren(formula, (child, params) => {
    const { size, hasInputs, freeLocals } = measure(child);
    total.size += size;
    total.hasInputs ||= hasInputs;
    if (freeLocals.length > 0)
      total.freeLocals = [...new Set([...total.freeLocals, ...freeLocals.filter((name) => !params.includes(name))])];
    return child;
  });
  measures.set(formula, total);
  return total;
}

/** Simplifies a node whose children are simple already. */
export function simple(node: Formula): Formula {
  const { size, hasInputs, freeLocals } = measure(node);
  if (!hasInputs && freeLocals.length === 0) return node.op === 'literal' ? node : literal(valueIn(node, () => null));
  if (node.op === 'if' && node.test.op === 'literal') return node.test.value === true ? node.then : node.else;
  if (node.op === 'get' && node.key.op === 'literal') return simpleGet(node.of, node.key.value) ?? node;
  if (node.op === '&&' || node.op === '||') {
    const decisive = node.op === '||';
    const isDecided = [node.left, node.right].some(
      (side) => side.op === 'literal' && (side.value === true) === decisive,
    );
    return isDecided ? literal(decisive) : node;
  }
  if (node.op === '??' && node.left.op === 'literal') return node.left.value === null ? node.right : node.left;
  if (!isComparison(node)) return node;
  for (const side of ['left', 'right'] as const) {
    const branching = node[side];
    const isAffordable = measure(branching).size * (size - measure(branching).size) <= MAX_LIFTED_SIZE;
    if (branching.op !== 'if' || !isAffordable) continue;
    return choose(
      branching.test,
      simple({ ...node, [side]: branching.then }),
      simple({ ...node, [side]: branching.else }),
    );
  }
  return node;
}

function simpleGet(of: Formula, key: Json): Formula | undefined {
  if (typeof key !== 'string' && typeof key !== 'number') return NULL;
  if (of.op === 'read') return { ...of, path: [...of.path, String(key)] };
  if (of.op === 'object') return of.entries.findLast(([name]) => name === key)?.[1] ?? NULL;
  if (of.op === 'list') return key === 'length' ? literal(of.items.length) : (of.items[Number(key)] ?? NULL);
  if (of.op === 'literal') return literal(member(of.value, key));
  return of.op === 'if' ? choose(of.test, get(of.then, key), get(of.else, key)) : undefined;
}

export function get(of: Formula, ...path: (string | number)[]): Formula {
  return path.reduce((at, key) => simpleGet(at, key) ?? simple({ op: 'get', of: at, key: literal(key) }), of);
}

export const not = (of: Formula): Formula => simple({ op: 'not', of });
export const compare = (left: Formula, op: Comparison, right: Formula): Formula => simple({ op, left, right });
export const choose = (test: Formula, then: Formula, otherwise: Formula): Formula =>
  simple({ op: 'if', test, then, else: otherwise });

function joined(op: '&&' | '||', parts: readonly Formula[]): Formula {
  const open = parts.filter((part) => part.op !== 'literal' || (part.value === true) !== (op === '&&'));
  if (open.length <= 1) return open[0] ?? literal(op === '&&');
  // In halves, so that a long list does not make a deep formula.
  const half = open.length >> 1;
  return simple({ op, left: joined(op, open.slice(0, half)), right: joined(op, open.slice(half)) });
}

export const all = (...parts: Formula[]): Formula => joined('&&', parts);
export const any = (...parts: Formula[]): Formula => joined('||', parts);

function substitute(formula: Formula, name: string, value: Formula): Formula {
  if (!measure(formula).freeLocals.includes(name)) return formula;
  if (formula.op === 'local') return value;
  return simple(
    mapChildren(formula, (child, params) => (params.includes(name) ? child : substitute(child, name, value))),
  );
}

/** What an arrow function gives for one item of a list. */
export function applied({ params: [item = '', position = ''], body }: Arrow, list: Formula, index: number): Formula {
  return substitute(substitute(body, item, get(list, index)), position, literal(index));
}

/** The comparisons and other tests that a condition is made of. */
export function atomsIn(formula: Formula): Formula[] {
  if (formula.op === '&&' || formula.op === '||') return [formula.left, formula.right].flatMap(atomsIn);
  if (formula.op === 'if') return [formula.test, formula.then, formula.else].flatMap(atomsIn);
  if (formula.op === 'not') return atomsIn(formula.of);
  return formula.op === 'literal' ? [] : [formula];
}
