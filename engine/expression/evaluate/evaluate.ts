import { type Arrow, type BinaryOperator, CUSTOM_PREFIX, type Environment, type Expr } from '../ast.ts';
import { isForbiddenName, isList, member, type Json } from '../json.ts';
import { type Argument, isValue } from './arguments.ts';
import { FUNCTIONS, TAKE_NULL } from './functions.ts';
import { LIST_METHODS, TEXT_METHODS } from './methods.ts';
import { remainder, tidyNumber } from './numbers.ts';
import { compare, equals, print, sound } from './values.ts';

/** One call of an arrow function. */
interface Frame {
  params: string[];
  item: Json;
  index: number;
  outer: Frame | undefined;
}

/** Total: data that is not of its declared type gives `null`, never an error, NaN or Infinity. */
export function evaluate(expr: Expr, env: Environment): Json {
  try {
    return run(expr, env, undefined);
  } catch (error) {
    // Text or a list has outgrown what JavaScript can hold. Any other error is the environment's own.
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function run(expr: Expr, env: Environment, frame: Frame | undefined): Json {
  switch (expr.op) {
    case 'literal':
      return expr.value;
    case 'read':
      return sound(env.read(expr));
    case 'local':
      return sound(readLocal(expr.name, env, frame));
    case 'get': {
      const of = run(expr.of, env, frame);
      const key = run(expr.key, env, frame);
      return sound(member(of, typeof key === 'number' ? tidyNumber(key) : key));
    }
    case 'list':
      return expr.items.map((item) => run(item, env, frame));
    case 'object': {
      const object: Record<string, Json> = {};
      for (const [key, value] of expr.entries) if (!isForbiddenName(key)) object[key] = run(value, env, frame);
      return object;
    }
    case 'text':
      return expr.parts.map((part) => (typeof part === 'string' ? part : print(run(part, env, frame)))).join('');
    case 'not':
      return run(expr.of, env, frame) !== true;
    case 'negate':
      return operate('-', 0, run(expr.of, env, frame));
    case 'if':
      return run(run(expr.test, env, frame) === true ? expr.then : expr.else, env, frame);
    case '&&':
      return run(expr.left, env, frame) === true && run(expr.right, env, frame) === true;
    case '||':
      return run(expr.left, env, frame) === true || run(expr.right, env, frame) === true;
    case '??':
      return run(expr.left, env, frame) ?? run(expr.right, env, frame);
    case 'method':
      return callMethod(expr.name, run(expr.of, env, frame), runArguments(expr.args, env, frame));
    case 'function': {
      const args = runArguments(expr.args, env, frame);
      if (args.includes(null) && !TAKE_NULL.has(expr.name)) return null;
      if (expr.name.startsWith(CUSTOM_PREFIX))
        return sound(env.custom?.(expr.name.slice(CUSTOM_PREFIX.length), args.filter(isValue)));
      return sound(FUNCTIONS.get(expr.name)?.(args, expr.language ? { ...env, language: expr.language } : env));
    }
    default:
      return operate(expr.op, run(expr.left, env, frame), run(expr.right, env, frame));
  }
}

function readLocal(name: string, env: Environment, frame: Frame | undefined): Json {
  for (let at = frame; at; at = at.outer) {
    if (at.params[0] === name) return at.item;
    if (at.params[1] === name) return at.index;
  }
  return env.local(name);
}

function runArguments(args: (Expr | Arrow)[], env: Environment, outer: Frame | undefined): Argument[] {
  return args.map((arg) =>
    arg.op === 'arrow'
      ? (item: Json, index: number) => run(arg.body, env, { params: arg.params, item, index, outer })
      : run(arg, env, outer),
  );
}

function callMethod(name: string, of: Json, args: Argument[]): Json {
  if (args.includes(null)) return null;
  if (typeof of === 'string') return sound(TEXT_METHODS.get(name)?.(of, args));
  return isList(of) ? sound(LIST_METHODS.get(name)?.(of, args)) : null;
}

function operate(op: Exclude<BinaryOperator, '&&' | '||' | '??'>, a: Json, b: Json): Json {
  switch (op) {
    case '==':
      return equals(a, b);
    case '!=':
      return !equals(a, b);
    case '<':
      return compare(a, b) < 0;
    case '<=':
      return compare(a, b) <= 0;
    case '>':
      return compare(a, b) > 0;
    case '>=':
      return compare(a, b) >= 0;
    default:
      if (typeof a === 'number' && typeof b === 'number') return sound(calculate(op, a, b));
      return op === '+' && (typeof a === 'string' || typeof b === 'string') ? print(a) + print(b) : null;
  }
}

function calculate(op: '+' | '-' | '*' | '/' | '%', a: number, b: number): number | null {
  switch (op) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return a / b;
    case '%':
      return remainder(a, b);
  }
}
