import type { AnyNode, Identifier, MemberExpression } from 'acorn';
import type { Expr } from '../ast.ts';
import type { NameStep } from '../contract.ts';
import { isForbiddenName, member } from '../json.ts';
import { signaturesOn, usageOf } from '../signatures/index.ts';
import { suggest } from '../suggest.ts';
import { unifyAll } from '../types/relate.ts';
import { ANY, isTextual, isUnknown, NUMBER, objectIn, propertyOf, TEXT, type Type } from '../types/type.ts';
import { blank, checked, excerpt, fault, spanning, withoutBrackets, type Checked, type Context } from './context.ts';
import { expectType, listed, mismatch, stated } from './expect.ts';
import { refuseName } from './literals.ts';

/** One `.name` or `[key]`. `end` is where the read that it completes ends. */
interface Step {
  key: Checked;
  end: number;
}

/** A name, a chain of member reads, or both. */
export function checkPath(node: Identifier | MemberExpression, context: Context): Checked {
  const reads: MemberExpression[] = [];
  let root: AnyNode = node;
  for (; root.type === 'MemberExpression'; root = withoutBrackets(root.object)) reads.push(root);
  const steps = reads.reverse().map((read) => ({ key: checkKey(read, context), end: read.end }));
  const { value, rest } =
    root.type === 'Identifier' ? resolve(root, steps, context) : { value: context.check(root, context), rest: steps };
  return spanning(
    node,
    rest.reduce((of, step) => read(of, step, context), value),
  );
}

function checkKey({ property, computed }: MemberExpression, context: Context): Checked {
  const key =
    !computed && property.type === 'Identifier'
      ? checked(property, { op: 'literal', value: property.name }, TEXT)
      : context.check(property, context);
  const name = constantOf(key);
  return name !== undefined && isForbiddenName(name) ? refuseName(context, key, name) : key;
}

function constantOf({ expr }: Checked): string | undefined {
  if (expr.op !== 'literal') return undefined;
  return typeof expr.value === 'string' || typeof expr.value === 'number' ? String(expr.value) : undefined;
}

function resolve(root: Identifier, steps: Step[], context: Context): { value: Checked; rest: Step[] } {
  const local = context.locals.get(root.name);
  if (local) return { value: checked(root, { op: 'local', name: root.name }, local), rest: steps };
  if (isForbiddenName(root.name)) return { value: refuseName(context, root, root.name), rest: [] };
  if (root.name === 'undefined') {
    return { value: fault(context, 'unknown-name', root, 'Write null: anything missing is null.'), rest: [] };
  }
  const path: NameStep[] = [{ name: root.name, offset: context.base + root.start, length: root.end - root.start }];
  for (const { key } of steps) {
    const name = constantOf(key);
    if (name === undefined) break;
    path.push({ name, offset: context.base + key.start, length: key.end - key.start });
  }
  // A root such as `results` may not be readable by itself, and saying so would report the faulty key twice.
  if (steps[0]?.key.isFaulty) return { value: blank(root), rest: [] };
  const found = context.names.resolve(path);
  if ('problem' in found) {
    const { problem } = found;
    const parameter = problem.offset === path[0]?.offset ? suggest(root.name, context.locals.keys()) : '';
    context.problems.push(parameter ? { ...problem, message: `There is no "${root.name}".${parameter}` } : problem);
    return { value: blank(root), rest: [] };
  }
  const span = { start: root.start, end: (found.used > 1 ? steps[found.used - 2]?.end : undefined) ?? root.end };
  return { value: checked(span, found.expr, found.type), rest: steps.slice(found.used - 1) };
}

function read(of: Checked, { key, end }: Step, context: Context): Checked {
  const span = { start: of.start, end };
  if (of.isFaulty || key.isFaulty) return blank(span);
  const name = constantOf(key);
  const type = name === undefined ? typeAtAnyKey(of, key, context) : typeAt(of.type, name);
  const withheld = !type && Object.entries(objectIn(of.type)?.withheld ?? {}).find(([each]) => each === name)?.[1];
  if (withheld) {
    const expr: Expr = { op: 'get', of: of.expr, key: key.expr };
    const offset = context.base + span.start;
    context.names.noteWithheld?.(expr, { name: excerpt(context, span), offset, length: end - span.start });
    return checked(span, expr, withheld);
  }
  if (!type) {
    if (name !== undefined) fault(context, 'unknown-name', key, explainMissing(of, name, context));
    return blank(span);
  }
  if (of.expr.op === 'literal' && key.expr.op === 'literal') {
    return checked(span, { op: 'literal', value: member(of.expr.value, key.expr.value) }, type);
  }
  return checked(span, { op: 'get', of: of.expr, key: key.expr }, type);
}

function typeAt(type: Type, name: string): Type | undefined {
  const object = objectIn(type);
  if (object) return propertyOf(object, name) ?? (type.kind === 'any' && name === 'length' ? NUMBER : undefined);
  if (isUnknown(type)) return type;
  if (type.kind !== 'list' && !isTextual(type)) return undefined;
  if (name === 'length') return NUMBER;
  if (!/^(0|[1-9]\d*)$/.test(name)) return undefined;
  return type.kind === 'list' ? type.item : TEXT;
}

function typeAtAnyKey(of: Checked, key: Checked, context: Context): Type | undefined {
  const { type } = of;
  if (type.kind === 'object' || isUnknown(type)) {
    if (!expectType(context, key, [TEXT, NUMBER], 'A key in [ ]')) return undefined;
    if (type.kind !== 'object') return ANY;
    return unifyAll([...Object.values(type.properties), ...(type.rest ? [type.rest] : [])]);
  }
  if (type.kind === 'list' || isTextual(type)) {
    return expectType(context, key, [NUMBER], 'A position in [ ]') ? typeAt(type, '0') : undefined;
  }
  mismatch(context, of, `${stated(context, of)}, so there is nothing in it to read with [ ].`);
  return undefined;
}

function explainMissing(of: Checked, name: string, context: Context): string {
  const { type } = of;
  const object = objectIn(type);
  if (object) {
    const keys = Object.keys(object.properties);
    const fix = suggest(name, keys) || (keys.length > 0 ? ` It has ${listed(keys)}.` : '');
    return `${excerpt(context, of)} has no "${name}".${fix}`;
  }
  const problem = `${stated(context, of)}, which has no "${name}".`;
  if (type.kind !== 'list' && !isTextual(type)) return problem;
  const method = signaturesOn(type.kind === 'list' ? 'list' : 'text').find((each) => each.name === name);
  if (type.kind === 'list' && type.item.kind === 'object' && Object.hasOwn(type.item.properties, name)) {
    return `${problem} Read one item's with [0].${name}, or every item's with .map(x => x.${name}).`;
  }
  if (method) return `"${name}" needs brackets after it: .${usageOf(method)}.`;
  if (/^-\d/.test(name)) return `${problem} Positions count from 0; the last is .slice(-1)[0].`;
  return problem + (['size', 'count'].includes(name) ? ' Did you mean "length"?' : suggest(name, ['length']));
}
