import type { Arrow, BinaryOperator, Expr, Read } from '../expression/ast.ts';
import { isList, isObject, type Json } from '../expression/json.ts';

const CHOICE = 1;
const UNARY = 8;
const TIGHT = 9;

const PRECEDENCE: Record<BinaryOperator, number> = {
  '??': 2,
  '||': 2,
  '&&': 3,
  '==': 4,
  '!=': 4,
  '<': 5,
  '<=': 5,
  '>': 5,
  '>=': 5,
  '+': 6,
  '-': 6,
  '*': 7,
  '/': 7,
  '%': 7,
};

const isName = (key: string): boolean => /^[A-Za-z_$][\w$]*$/.test(key);

const quoted = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

/** How a key is read: `.name`, `[0]` or `['two words']`. */
export function writeKey(key: string): string {
  if (isName(key)) return `.${key}`;
  return /^(0|[1-9]\d*)$/.test(key) ? `[${key}]` : `[${quoted(key)}]`;
}

function writeEntries(entries: [string, string][]): string {
  const written = entries.map(([key, value]) => `${isName(key) ? key : quoted(key)}: ${value}`).sort();
  return written.length === 0 ? '{}' : `{ ${written.join(', ')} }`;
}

export function writeJson(value: Json): string {
  if (isList(value)) return `[${value.map(writeJson).join(', ')}]`;
  if (isObject(value)) return writeEntries(Object.entries(value).map(([key, item]) => [key, writeJson(item)]));
  return typeof value === 'string' ? quoted(value) : String(value);
}

function writeRead({ from, path, row }: Read): string {
  if (from === 'answers') return (row === undefined ? from : 'item') + path.map(writeKey).join('');
  if (from === 'config' || from === 'visit') return from + path.map(writeKey).join('');
  const [id = '', ...rest] = path;
  return from + [...id.split('.'), ...rest].map(writeKey).join('');
}

function precedenceOf(expr: Expr): number {
  if ('left' in expr) return PRECEDENCE[expr.op];
  if (expr.op === 'if' || expr.op === 'text') return CHOICE;
  const isNegative = expr.op === 'literal' && typeof expr.value === 'number' && expr.value < 0;
  return expr.op === 'not' || expr.op === 'negate' || isNegative ? UNARY : TIGHT;
}

const within = (expr: Expr, least: number): string =>
  precedenceOf(expr) < least ? `(${writeExpression(expr)})` : writeExpression(expr);

function writeArgument(arg: Expr | Arrow): string {
  if (arg.op !== 'arrow') return writeExpression(arg);
  const body = writeExpression(arg.body);
  const params = arg.params.length === 1 ? arg.params.join('') : `(${arg.params.join(', ')})`;
  return `${params} => ${body.startsWith('{') ? `(${body})` : body}`;
}

function writeBinary({ op, left, right }: Extract<Expr, { left: Expr }>): string {
  const isLogic = (each: string): boolean => each === '&&' || each === '||' || each === '??';
  // Readers cannot be expected to know which of "&&" and "||" binds tighter.
  const side = (operand: Expr, least: number): string =>
    within(operand, isLogic(op) && isLogic(operand.op) && operand.op !== op ? TIGHT : least);
  return `${side(left, PRECEDENCE[op])} ${op} ${side(right, PRECEDENCE[op] + 1)}`;
}

/** A compiled expression as an author would write it. Spacing, quotes, brackets and key order have one form. */
export function writeExpression(expr: Expr): string {
  switch (expr.op) {
    case 'literal':
      return writeJson(expr.value);
    case 'read':
      return writeRead(expr);
    case 'local':
      return expr.name;
    case 'get': {
      const { of, key } = expr;
      const name = key.op === 'literal' ? key.value : null;
      return within(of, TIGHT) + (typeof name === 'string' ? writeKey(name) : `[${writeExpression(key)}]`);
    }
    case 'list':
      return `[${expr.items.map(writeExpression).join(', ')}]`;
    case 'object':
      return writeEntries(expr.entries.map(([key, value]) => [key, writeExpression(value)]));
    case 'not':
      return `!${within(expr.of, UNARY)}`;
    case 'negate':
      return `-${within(expr.of, TIGHT)}`;
    case 'if':
      return `${within(expr.test, CHOICE + 1)} ? ${writeExpression(expr.then)} : ${writeExpression(expr.else)}`;
    case 'method':
      return `${within(expr.of, TIGHT)}.${expr.name}(${expr.args.map(writeArgument).join(', ')})`;
    case 'function':
      return `${expr.name}(${expr.args.map(writeArgument).join(', ')})`;
    case 'text':
      return `"${expr.parts.map((part) => (typeof part === 'string' ? part : `{{${writeExpression(part)}}}`)).join('')}"`;
    default:
      return writeBinary(expr);
  }
}
