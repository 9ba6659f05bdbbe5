import type { Arrow, Expr } from '../../expression/ast.ts';

/** An expression whose own result is made of `parts`, which may therefore be reworded. */
export interface Printed {
  parts: Expr[];
  /** What chooses among the parts, or repeats them. */
  decidedBy?: Expr;
  /** The name under which the parts read each item of `decidedBy`. */
  item?: string | undefined;
  with: (parts: Expr[]) => Expr;
}

const NOTHING: Expr = { op: 'literal', value: null };
const KEEP_WORDS = ['join', 'toUpperCase', 'toLowerCase', 'trim'];

const isExpr = (arg: Expr | Arrow): arg is Expr => arg.op !== 'arrow';

export const isPlural = (expr: Expr): boolean => expr.op === 'function' && expr.name === 'plural';

function isText(expr: Expr): boolean {
  if (expr.op === '+') return isText(expr.left) || isText(expr.right);
  if (expr.op === 'if') return isText(expr.then) || isText(expr.else);
  return expr.op === 'text' || isPlural(expr) || (expr.op === 'literal' && typeof expr.value === 'string');
}

function ofMethod(expr: Extract<Expr, { op: 'method' }>): Printed | undefined {
  const [arrow] = expr.args;
  if (expr.name === 'map' && arrow?.op === 'arrow') {
    const rebuild = ([body = NOTHING]: Expr[]): Expr => ({ ...expr, args: [{ ...arrow, body }] });
    return { parts: [arrow.body], decidedBy: expr.of, item: arrow.params[0], with: rebuild };
  }
  if (!KEEP_WORDS.includes(expr.name)) return undefined;
  return { parts: [expr.of, ...expr.args.filter(isExpr)], with: ([of = NOTHING, ...args]) => ({ ...expr, of, args }) };
}

/** `undefined` for an expression that reads or works out a value, in which nothing may change. */
export function printedIn(expr: Expr): Printed | undefined {
  switch (expr.op) {
    case 'text':
      return {
        parts: expr.parts.filter((part) => typeof part !== 'string'),
        with: ([...holes]) => ({
          op: 'text',
          parts: expr.parts.map((part) => (typeof part === 'string' ? part : (holes.shift() ?? part))),
        }),
      };
    case 'if':
      return {
        parts: [expr.then, expr.else],
        decidedBy: expr.test,
        with: ([then = NOTHING, otherwise = NOTHING]) => ({ ...expr, then, else: otherwise }),
      };
    case '+':
    case '??':
      if (expr.op === '+' && !isText(expr)) return undefined;
      return {
        parts: [expr.left, expr.right],
        with: ([left = NOTHING, right = NOTHING]) => ({ ...expr, left, right }),
      };
    case 'list':
      return { parts: expr.items, with: (items) => ({ op: 'list', items }) };
    case 'object':
      return {
        parts: expr.entries.map(([, value]) => value),
        with: (values) => ({ op: 'object', entries: expr.entries.map(([key], at) => [key, values[at] ?? NOTHING]) }),
      };
    case 'method':
      return ofMethod(expr);
    case 'function': {
      if (!isPlural(expr)) return undefined;
      const [count = NOTHING, ...parts] = expr.args.filter(isExpr);
      return { parts, decidedBy: count, with: (words) => ({ ...expr, args: [count, ...words] }) };
    }
    default:
      return undefined;
  }
}

/** Letters, and not just an address. */
export const isWording = (text: string): boolean =>
  /\p{L}/u.test(text) && !/^\s*((https?:\/\/|mailto:|tel:|www\.)\S+|\S+@\S+\.\S+)\s*$/.test(text);

/** Whether it builds a sentence, which is translated whole, rather than only choosing among texts. */
export function buildsSentence(expr: Expr, isJoined = false): boolean {
  if (expr.op === 'literal') return isJoined && typeof expr.value === 'string' && isWording(expr.value);
  if (isPlural(expr)) return true;
  const joins = isJoined || expr.op === '+' || expr.op === 'method';
  return printedIn(expr)?.parts.some((part) => buildsSentence(part, joins)) ?? false;
}
