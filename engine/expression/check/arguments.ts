import type { AnyNode, ArrowFunctionExpression } from 'acorn';
import type { Arrow, Expr } from '../ast.ts';
import type { Parameter } from '../signatures/index.ts';
import { describeType } from '../types/describe.ts';
import { ANY, BOOLEAN, DATE, isTextual, listOf, NUMBER, TEXT, type Type } from '../types/type.ts';
import { blank, excerpt, fault, withoutBrackets, type Checked, type Context } from './context.ts';
import { expectComparable, expectCondition, expectPossible, expectPrintable, expectType } from './expect.ts';

/** An arrow function's type is that of its body. */
export interface CheckedArgument {
  expr: Expr | Arrow;
  type: Type;
}

export interface Call {
  /** How the call is written, for messages. */
  usage: string;
  /** The type of the items that an arrow function is given. */
  item: Type;
  /** The type of the first argument, once that is checked. */
  first?: Type;
  receiver: Checked | undefined;
}

/** Without a `parameter`, when the call itself is faulty, only the argument's own faults are looked for. */
export function checkArgument(
  written: AnyNode,
  parameter: Parameter | undefined,
  call: Call,
  context: Context,
): CheckedArgument {
  const node = withoutBrackets(written);
  const takes = parameter?.takes;
  const wantsArrow = takes === 'arrow' || takes === 'test' || takes === 'order';
  if (node.type === 'ArrowFunctionExpression' && (wantsArrow || !parameter)) {
    const { params, body } = checkArrow(node, call.item, context);
    if (takes === 'test') expectCondition(context, body);
    if (takes === 'order') expectType(context, body, [NUMBER, TEXT, BOOLEAN], 'Sorting');
    return { expr: { op: 'arrow', params, body: body.expr }, type: body.type };
  }
  if (wantsArrow) {
    const message = `${call.usage} needs an arrow function here, such as x => ${takes === 'test' ? 'x.price > 10' : 'x.price'}.`;
    return fault(context, 'type-mismatch', node, message);
  }
  if (node.type === 'ArrowFunctionExpression') {
    return fault(context, 'type-mismatch', node, `${call.usage} needs a value here, not an arrow function.`);
  }
  const value = context.check(node, context);
  if (takes === 'printable') expectPrintable(context, value);
  else if (takes === 'item') expectItem(value, call, context);
  else if (takes === 'bound') expectType(context, value, boundsFor(call.first), call.usage);
  else if (takes) expectType(context, value, takes, call.usage);
  return value;
}

function boundsFor(type: Type = ANY): Type[] {
  if (isTextual(type)) return [DATE];
  return type.kind === 'number' ? [NUMBER] : [NUMBER, DATE];
}

function expectItem(value: Checked, { item, receiver }: Call, context: Context): void {
  if (!receiver) return;
  const items = `Each item of ${excerpt(context, receiver)} is ${describeType(item)}`;
  if (expectComparable(context, value, item, items)) expectPossible(context, receiver, listOf(value.type));
}

function checkArrow(node: ArrowFunctionExpression, item: Type, context: Context): { params: string[]; body: Checked } {
  const params = node.params.filter((param) => param.type === 'Identifier').map((param) => param.name);
  if (node.async || params.length !== node.params.length || params.length > 2) {
    const message = 'An arrow function names the item, and may name its position: x => … or (x, i) => ….';
    fault(context, 'expression-syntax', node, message);
    return { params: [], body: blank(node) };
  }
  if (node.body.type === 'BlockStatement') {
    const message = 'An arrow function gives one expression, with no { }. For an object, write x => ({ … }).';
    return { params, body: fault(context, 'expression-syntax', node.body, message) };
  }
  const locals = new Map(context.locals);
  params.forEach((name, position) => locals.set(name, position === 0 ? item : NUMBER));
  return { params, body: context.check(node.body, { ...context, locals }) };
}
