import type { ArrayExpression, Literal, ObjectExpression, Property } from 'acorn';
import type { Expr } from '../ast.ts';
import { isForbiddenName } from '../json.ts';
import { unifyAll } from '../types/relate.ts';
import { BOOLEAN, listOf, NULL, NUMBER, objectOf, TEXT } from '../types/type.ts';
import { blank, checked, fault, type Checked, type Context, type Span } from './context.ts';

const DECIMAL = /^(?:(?:0|[1-9][\d_]*)(?:\.[\d_]*)?|\.[\d_]+)(?:e[+-]?\d+)?$/i;

export function checkLiteral(node: Literal, context: Context): Checked {
  const { value } = node;
  if (node.regex) {
    const message = 'Patterns are not available in expressions. Use includes, startsWith or a field\'s "pattern".';
    return fault(context, 'expression-syntax', node, message);
  }
  if (value === null) return checked(node, { op: 'literal', value }, NULL);
  if (typeof value === 'string') return checked(node, { op: 'literal', value }, TEXT);
  if (typeof value === 'boolean') return checked(node, { op: 'literal', value }, BOOLEAN);
  if (typeof value !== 'number' || !DECIMAL.test(node.raw ?? '')) {
    const message = 'Write a number in plain digits, with no leading zero. If this is a code, put it in quotes.';
    return fault(context, 'expression-syntax', node, message);
  }
  if (!Number.isFinite(value)) return fault(context, 'expression-syntax', node, 'This number is too large.');
  return checked(node, { op: 'literal', value }, NUMBER);
}

export function checkList(node: ArrayExpression, context: Context): Checked {
  const items = node.elements.filter((element) => element !== null).map((element) => context.check(element, context));
  if (items.length < node.elements.length) {
    return fault(context, 'expression-syntax', node, 'This list has a gap. Remove the extra comma.');
  }
  const type = listOf(unifyAll(items.map((item) => item.type)));
  return { ...checked(node, { op: 'list', items: items.map((item) => item.expr) }, type), items };
}

export function checkObject(node: ObjectExpression, context: Context): Checked {
  const values = new Map<string, Checked>();
  let isSound = true;
  for (const property of node.properties) {
    const key = property.type === 'Property' ? checkKey(property, values, context) : undefined;
    if (key === undefined) isSound = false;
    if (property.type === 'Property' && (property.method || property.kind !== 'init')) continue;
    const value = context.check(property.type === 'Property' ? property.value : property, context);
    if (key !== undefined) values.set(key, value);
  }
  if (!isSound) return blank(node);
  const entries = Array.from(values, ([key, value]): [string, Expr] => [key, value.expr]);
  const type = objectOf(Object.fromEntries(Array.from(values, ([key, value]) => [key, value.type])));
  return checked(node, { op: 'object', entries }, type);
}

function checkKey(property: Property, earlier: Map<string, Checked>, context: Context): string | undefined {
  const { key } = property;
  const name = key.type === 'Identifier' ? key.name : key.type === 'Literal' ? String(key.value) : undefined;
  if (name === undefined || property.computed || property.method || property.kind !== 'init') {
    fault(context, 'expression-syntax', key, 'Write each entry of an object as name: value, with a fixed name.');
  } else if (isForbiddenName(name)) {
    refuseName(context, key, name);
  } else if (earlier.has(name)) {
    fault(context, 'expression-syntax', key, `This object already has a key "${name}". Remove one of them.`);
  } else {
    return name;
  }
  return undefined;
}

export function refuseName(context: Context, span: Span, name: string): Checked {
  return fault(context, 'unknown-name', span, `"${name}" cannot be used as a name: it never holds anything.`);
}
