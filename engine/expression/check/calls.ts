import type { CallExpression, Identifier, MemberExpression } from 'acorn';
import { CUSTOM_PREFIX, type Expr } from '../ast.ts';
import { signaturesOn, usageOf, type Signature } from '../signatures/index.ts';
import { suggest } from '../suggest.ts';
import { ANY, isTextual, isUnknown, type Type } from '../types/type.ts';
import { checkArgument, type CheckedArgument } from './arguments.ts';
import { blank, checked, fault, kindsOf, type Checked, type Context } from './context.ts';
import { expectPrintable, stated } from './expect.ts';
import { adviseOnMethod, explainUnknownFunction } from './unknown-call.ts';

const JAVASCRIPT_OBJECTS = ['Math', 'JSON', 'Date', 'Number', 'Object'];

export function checkCall(node: CallExpression, context: Context): Checked {
  const { callee } = node;
  if (callee.type === 'Identifier') return checkFunction(node, callee, context);
  if (callee.type === 'MemberExpression' && !callee.computed && callee.property.type === 'Identifier') {
    return checkMethod(node, callee, callee.property, context);
  }
  const message = 'Only a named function or method can be called. Is an operator missing before the bracket?';
  return fault(context, 'expression-syntax', callee, message);
}

function checkFunction(node: CallExpression, name: Identifier, context: Context): Checked {
  const signature = signaturesOn().find((each) => each.name === name.name);
  if (signature) return apply(node, name, signature, undefined, context);
  fault(context, 'unknown-name', name, explainUnknownFunction(name.name));
  return abandon(node, context);
}

function checkCustom(node: CallExpression, name: Identifier, context: Context): Checked {
  const declared = context.names.customFunctions?.() ?? [];
  const signature = declared.find((each) => each.name === CUSTOM_PREFIX + name.name);
  if (signature) return apply(node, name, signature, undefined, context);
  const names = declared.map((each) => each.name.slice(CUSTOM_PREFIX.length));
  const advice = suggest(name.name, names) || ' Declare it under "custom.functions" in journey.json.';
  fault(context, 'unknown-name', name, `There is no custom function "${name.name}".${advice}`);
  return abandon(node, context);
}

function checkMethod(node: CallExpression, { object }: MemberExpression, name: Identifier, context: Context): Checked {
  if (object.type === 'Identifier' && JAVASCRIPT_OBJECTS.includes(object.name) && !context.locals.has(object.name)) {
    const message = `${object.name} is not available in expressions.${adviseOnMethod(name.name, [])}`;
    fault(context, 'unknown-name', object, message);
    return abandon(node, context);
  }
  if (object.type === 'Identifier' && `${object.name}.` === CUSTOM_PREFIX && !context.locals.has(object.name))
    return checkCustom(node, name, context);
  const receiver = context.check(object, context);
  const lacking = kindsOf(receiver).find((kind) => !methodsOf(kind).some((each) => each.name === name.name));
  const signature = methodsOf(receiver.type).find((each) => each.name === name.name);
  if (signature && !lacking) return apply(node, name, signature, receiver, context);
  const type = lacking ?? receiver.type;
  const problem = isUnknown(type)
    ? `There is no method "${name.name}".`
    : `${stated(context, receiver, type)}, which has no method "${name.name}".`;
  const exists = methodsOf(ANY).some((each) => each.name === name.name);
  fault(context, exists ? 'type-mismatch' : 'unknown-name', name, problem + adviseOnMethod(name.name, methodsOf(type)));
  return abandon(node, context);
}

/** Where text and lists share a name, the list's comes first: it is the one that accepts more. */
function methodsOf(type: Type): Signature[] {
  if (isUnknown(type)) return [...signaturesOn('list'), ...signaturesOn('text')];
  if (type.kind === 'list') return signaturesOn('list');
  return isTextual(type) ? signaturesOn('text') : [];
}

/** The call is faulty, but its arguments may have faults of their own. */
function abandon(node: CallExpression, context: Context): Checked {
  for (const arg of node.arguments)
    checkArgument(arg, undefined, { usage: '', item: ANY, receiver: undefined }, context);
  return blank(node);
}

function apply(
  node: CallExpression,
  name: Identifier,
  signature: Signature,
  receiver: Checked | undefined,
  context: Context,
): Checked {
  const usage = usageOf(signature);
  const wanted = wrongCount(signature, node.arguments.length);
  if (wanted && node.arguments.every((arg) => arg.type !== 'SpreadElement')) {
    fault(context, 'type-mismatch', name, `${usage} takes ${wanted}, but is given ${node.arguments.length}.`);
    return abandon(node, context);
  }
  const problemsBefore = context.problems.length;
  if (receiver && signature.name === 'join') expectPrintable(context, receiver);
  const args: CheckedArgument[] = [];
  const listSoFar = (): Type => (receiver ?? args[0])?.type ?? ANY;
  for (const [position, arg] of node.arguments.entries()) {
    const parameter = signature.parameters[position] ?? signature.parameters.at(-1);
    args.push(
      checkArgument(arg, parameter, { usage, item: itemOf(listSoFar()), first: args[0]?.type, receiver }, context),
    );
  }
  if (context.problems.length > problemsBefore) return blank(node);

  const call = { name: signature.name, args: args.map((arg) => arg.expr) };
  const expr: Expr = receiver ? { op: 'method', of: receiver.expr, ...call } : { op: 'function', ...call };
  const { result } = signature;
  const types = { list: listSoFar(), item: itemOf(listSoFar()), args: args.map((arg) => arg.type) };
  return checked(node, expr, 'from' in result ? result.from(types) : result);
}

function itemOf(type: Type): Type {
  return type.kind === 'list' ? type.item : ANY;
}

/** How many arguments are wanted, in words, when `count` is not that. */
function wrongCount({ parameters }: Signature, count: number): string | undefined {
  const least = parameters.filter((parameter) => !parameter.optional).length;
  const most = parameters.at(-1)?.repeats ? Infinity : parameters.length;
  if (count >= least && count <= most) return undefined;
  const counted = (amount: number): string => `${amount} ${amount === 1 ? 'argument' : 'arguments'}`;
  if (most === Infinity) return `at least ${counted(least)}`;
  if (least === most) return counted(most);
  return least === 0 ? `at most ${counted(most)}` : `${least} or ${counted(most)}`;
}
