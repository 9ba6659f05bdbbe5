import type { Json } from '../../expression/json.ts';
import { Unsayable } from '../terms.ts';

/** A SurveyJS expression. Each operator goes by one of its spellings. */
export type Syntax =
  | { is: 'constant'; value: Json }
  | { is: 'name'; name: string }
  | { is: 'list'; items: Syntax[] }
  | { is: 'call'; name: string; args: Syntax[] }
  | { is: 'unary'; operator: string; of: Syntax }
  | { is: 'binary'; operator: string; left: Syntax; right: Syntax };

const TOKEN =
  /\s*(\{[^{}]*\}|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|0x[\da-f]+|\d+(?:\.\d+)?|\w+|[<>=!*]=|=[<>]|<>|&&|\|\||\S)/giy;
const MAX_TOKENS = 2000;

const SPELLINGS = new Map(
  Object.entries({
    or: ['||'],
    and: ['&&'],
    '=': ['==', 'equal', 'equals'],
    '!=': ['<>', 'notequal', 'notequals'],
    '<': ['less'],
    '>': ['greater'],
    '<=': ['=<', 'lessorequal'],
    '>=': ['=>', 'greaterorequal'],
    '^': ['power'],
    contains: ['*=', 'contain'],
    notcontains: ['notcontain'],
    '!': ['negate'],
  }).flatMap(([operator, others]) => others.map((other) => [other, operator] as const)),
);

/** The loosest first. */
const LEVELS = [
  ['or'],
  ['and'],
  ['=', '!=', '<', '>', '<=', '>='],
  ['+', '-'],
  ['*', '/', '%'],
  ['^'],
  ['contains', 'notcontains', 'anyof', 'allof', 'noneof'],
];

const WORDS = new Map<string, Json>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['undefined', null],
]);

export function parseExpression(source: string): Syntax {
  const tokens = Array.from(source.matchAll(TOKEN), ([, token = '']) => token);
  if (tokens.length > MAX_TOKENS) throw new Unsayable('This expression is too long for a journey.');
  let at = 0;

  function take(...operators: string[]): string | undefined {
    const token = tokens[at]?.toLowerCase() ?? '';
    const operator = SPELLINGS.get(token) ?? token;
    if (!operators.includes(operator)) return undefined;
    at++;
    return operator;
  }

  function fail(): never {
    const token = tokens[at];
    throw new Unsayable(
      `This expression cannot be read: ${token === undefined ? 'it ends too soon' : `${JSON.stringify(token)} is out of place`}.`,
    );
  }

  function sequence(closer: string): Syntax[] {
    const items: Syntax[] = [];
    while (!take(closer)) {
      if (items.length > 0 && !take(',')) fail();
      items.push(level(0));
    }
    return items;
  }

  function primary(): Syntax {
    if (take('[')) return { is: 'list', items: sequence(']') };
    if (take('(')) {
      const inner = level(0);
      return take(')') ? inner : fail();
    }
    const token = tokens[at] ?? '';
    if (!/^(\w|['"{].)/s.test(token)) fail();
    at++;
    if (token.startsWith('{')) return { is: 'name', name: token.slice(1, -1) };
    if (/^\d/.test(token)) return { is: 'constant', value: Number(token) };
    if (/^['"]/.test(token)) return { is: 'constant', value: token.slice(1, -1).replace(/\\(['"])/g, '$1') };
    if (take('(')) return { is: 'call', name: token, args: sequence(')') };
    const word = WORDS.get(token.toLowerCase());
    return { is: 'constant', value: word === undefined ? token : word };
  }

  function unary(): Syntax {
    const before = take('!', '-');
    if (before) return { is: 'unary', operator: before, of: unary() };
    const of = primary();
    const after = take('empty', 'notempty');
    return after ? { is: 'unary', operator: after, of } : of;
  }

  function level(depth: number): Syntax {
    const operators = LEVELS[depth];
    if (!operators) return unary();
    let left = level(depth + 1);
    for (let operator; (operator = take(...operators));)
      left = { is: 'binary', operator, left, right: level(depth + 1) };
    return left;
  }

  if (tokens.filter((token) => '([!-'.includes(token)).length > MAX_TOKENS / 10)
    throw new Unsayable('This expression is too long for a journey.');
  const syntax = level(0);
  return at < tokens.length ? fail() : syntax;
}
