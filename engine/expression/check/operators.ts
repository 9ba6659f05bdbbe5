import type { AnyNode, BinaryExpression, LogicalExpression, UnaryExpression } from 'acorn';
import type { BinaryOperator } from '../ast.ts';
import { unify } from '../types/relate.ts';
import { ANY, BOOLEAN, DATE, isUnknown, NUMBER, TEXT, type Type } from '../types/type.ts';
import { eitherOf } from './branches.ts';
import { blank, checked, fault, type Checked, type Context } from './context.ts';
import {
  expectComparable,
  expectCondition,
  expectPossible,
  expectPrintable,
  expectType,
  isCondition,
  mismatch,
  stated,
} from './expect.ts';

type Binary = BinaryExpression | LogicalExpression;

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='] as const;
const OPERATORS: readonly BinaryOperator[] = [...COMPARISONS, '&&', '||', '??', '+', '-', '*', '/', '%'];

const INSTEAD: Partial<Record<string, string>> = {
  '&': ' Write && for "and", or + to join text.',
  '|': ' Write || for "or".',
  in: ' Use list.includes(value).',
  '**': ' Multiply instead.',
  '^': ' Multiply instead.',
  '+': ' To turn text into a number, use number(…).',
};

function refuse(node: Binary | UnaryExpression, context: Context): Checked {
  const message = `"${node.operator}" is not available in expressions.${INSTEAD[node.operator] ?? ''}`;
  return fault(context, 'expression-syntax', node, message);
}

export function checkUnary(node: UnaryExpression, context: Context): Checked {
  if (node.operator !== '!' && node.operator !== '-') return refuse(node, context);
  const of = context.check(node.argument, context);
  if (node.operator === '!') {
    return expectCondition(context, of) ? checked(node, { op: 'not', of: of.expr }, BOOLEAN) : blank(node);
  }
  if (!expectType(context, of, [NUMBER], '"-"')) return blank(node);
  if (of.expr.op === 'literal' && typeof of.expr.value === 'number') {
    return checked(node, { op: 'literal', value: 0 - of.expr.value }, NUMBER);
  }
  return checked(node, { op: 'negate', of: of.expr }, NUMBER);
}

/** Goes along `a + b + c` in a loop, as such a chain may be 2,000 long. */
export function checkBinary(node: Binary, context: Context): Checked {
  const chain: Binary[] = [];
  let first: AnyNode = node;
  for (; first.type === 'BinaryExpression' || first.type === 'LogicalExpression'; first = first.left) chain.push(first);
  return chain.reduceRight(
    (left, link) => combine(link, left, context.check(link.right, context), context),
    context.check(first, context),
  );
}

function combine(node: Binary, left: Checked, right: Checked, context: Context): Checked {
  const spelling = node.operator.replace(/([=!]=)=/, '$1');
  const op = OPERATORS.find((known) => known === spelling);
  if (!op) return refuse(node, context);
  const expr = { op, left: left.expr, right: right.expr };
  if (op !== '??') {
    const type = resultOf(op, left, right, context);
    return type ? checked(node, expr, type) : blank(node);
  }
  if (node.right.type === 'BinaryExpression' && !unify(left.type, right.type) && right.type.kind === 'boolean') {
    const message = 'The comparison is worked out before the ??. Add brackets, as in (answers.count ?? 0) > 5.';
    return fault(context, 'type-mismatch', node, message);
  }
  return eitherOf(node, expr, left, right, context);
}

function resultOf(op: Exclude<BinaryOperator, '??'>, left: Checked, right: Checked, context: Context): Type | false {
  switch (op) {
    case '&&':
    case '||':
      return checkLogic(op, left, right, context) && BOOLEAN;
    case '==':
    case '!=':
      return checkEquality(left, right, context) && BOOLEAN;
    case '<':
    case '<=':
    case '>':
    case '>=':
      return checkOrder(op, left, right, context) && BOOLEAN;
    case '+':
      return checkPlus(left, right, context);
    default:
      return checkArithmetic(op, left, right, context) && NUMBER;
  }
}

function both(left: Checked, right: Checked, expect: (side: Checked) => boolean): boolean {
  return [left, right].map(expect).every(Boolean);
}

function checkLogic(op: string, left: Checked, right: Checked, context: Context): boolean {
  const isFallback = op === '||' && !isCondition(right) && ['literal', 'list', 'object'].includes(right.expr.op);
  if (isFallback && (isUnknown(left.type) || !isCondition(left))) {
    return mismatch(context, right, '|| only joins conditions. To give a value when there is none, write ?? instead.');
  }
  return both(left, right, (side) => expectCondition(context, side));
}

function checkEquality(left: Checked, right: Checked, context: Context): boolean {
  const [subject, value] = left.expr.op === 'literal' && right.expr.op !== 'literal' ? [right, left] : [left, right];
  return (
    expectComparable(context, value, subject.type, stated(context, subject)) &&
    expectPossible(context, subject, value.type)
  );
}

function checkOrder(op: string, left: Checked, right: Checked, context: Context): boolean {
  if (COMPARISONS.some((comparison) => comparison === left.expr.op)) {
    return mismatch(context, left, 'Comparisons cannot be chained. Write 1 < x && x < 5 instead of 1 < x < 5.');
  }
  const meant = [DATE, NUMBER, TEXT].find(({ kind }) => kind === left.type.kind || kind === right.type.kind);
  const accepted = meant ? [meant] : [NUMBER, TEXT];
  return both(left, right, (side) => expectType(context, side, accepted, `"${op}"`));
}

function checkPlus(left: Checked, right: Checked, context: Context): Type | false {
  const sides = [left, right];
  const joinsText = sides.some(({ type }) => type.kind === 'text');
  if (joinsText || sides.some(({ type, kinds }) => type.kind === 'any' && !kinds)) {
    return both(left, right, (side) => expectPrintable(context, side)) && (joinsText ? TEXT : ANY);
  }
  if (left.type.kind === 'list') {
    return mismatch(context, left, `${stated(context, left)}. Join lists with .concat(…), or total one with sum(…).`);
  }
  return checkArithmetic('+', left, right, context) && (sides.every(({ type }) => isUnknown(type)) ? ANY : NUMBER);
}

function checkArithmetic(op: string, left: Checked, right: Checked, context: Context): boolean {
  const date = [left, right].find(({ type }) => type.kind === 'date');
  if (date) {
    const fix = 'Use addDays, addMonths or daysBetween.';
    return mismatch(context, date, `"${op}" needs a number, but ${stated(context, date)}. ${fix}`);
  }
  return both(left, right, (side) => expectType(context, side, [NUMBER], `"${op}"`));
}
