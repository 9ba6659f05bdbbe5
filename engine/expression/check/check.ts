import type { AnyNode } from 'acorn';
import { checkConditional } from './branches.ts';
import { checkCall } from './calls.ts';
import { excerpt, fault, type Checked, type Context } from './context.ts';
import { checkList, checkLiteral, checkObject } from './literals.ts';
import { checkPath } from './members.ts';
import { checkBinary, checkUnary } from './operators.ts';

const NO_CHANGES = 'An expression cannot change a value. Use a "set" action for that.';

const REFUSALS: Partial<Record<AnyNode['type'], string>> = {
  ArrowFunctionExpression:
    'An arrow function can only be an argument, as in list.map(x => x.name). For "at least", write >=.',
  AssignmentExpression: NO_CHANGES,
  UpdateExpression: NO_CHANGES,
  FunctionExpression: 'Write an arrow function instead, as in list.map(x => x.name).',
  NewExpression: '"new" is not available in expressions. Today\'s date is visit.today.',
  SequenceExpression: 'A comma cannot join expressions. Use && or ||, and write numbers without commas, as 1000.5.',
  SpreadElement: '"..." is not available in expressions. Join lists with .concat(…); min and max take a list as it is.',
  ThisExpression: '"this" is not available in expressions. In a rule, the field\'s answer is "value".',
};

/** Turns a JavaScript syntax tree into a typed expression, reporting whatever is wrong or outside the language. */
export function check(node: AnyNode, context: Context): Checked {
  switch (node.type) {
    case 'ParenthesizedExpression':
    case 'ChainExpression':
      return { ...check(node.expression, context), start: node.start, end: node.end };
    case 'Literal':
      return checkLiteral(node, context);
    case 'ArrayExpression':
      return checkList(node, context);
    case 'ObjectExpression':
      return checkObject(node, context);
    case 'Identifier':
    case 'MemberExpression':
      return checkPath(node, context);
    case 'UnaryExpression':
      return checkUnary(node, context);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return checkBinary(node, context);
    case 'ConditionalExpression':
      return checkConditional(node, context);
    case 'CallExpression':
      return checkCall(node, context);
    default: {
      const message = REFUSALS[node.type] ?? `${excerpt(context, node)} is not available in expressions.`;
      return fault(context, 'expression-syntax', node, message);
    }
  }
}
