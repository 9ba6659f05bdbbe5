import { writeExpression, writeKey } from '../../describe/expression.ts';
import { writeRich, writeTemplate, writeUrl } from '../../describe/text.ts';
import type { Expr } from '../../expression/ast.ts';
import { isObject } from '../../expression/json.ts';
import type { Figure, Url } from '../../runtime/program/actions.ts';
import type { Rich } from '../../runtime/program/blocks.ts';
import { code, quote } from '../markdown.ts';
import { asWritten, formula, type Item, type List, type Note, type Topic } from './item.ts';

function noting<Value>(textOf: (value: Value) => string, write: (text: string) => string) {
  return (topic: Topic, label: string): Note<Value> =>
    (value, item) =>
      item.facts.set(label, { topic, text: textOf(value), write });
}

type Noter<Value> = (topic: Topic, label: string) => Note<Value>;

export const asText: Noter<string> = noting(asWritten, quote);
export const asTemplate: Noter<Expr> = noting(writeTemplate, quote);
export const asRich: Noter<Rich> = noting(writeRich, quote);
export const asUrl: Noter<Url> = noting(writeUrl, code);
export const asExpression: Noter<Expr> = noting(writeExpression, code);
export const asCode: Noter<string | number> = noting(String, code);
export const asPlain: Noter<string | number> = noting(String, asWritten);

/** In Markdown. `unit` begins with its space. */
export const figure = (value: Figure, unit = ''): string =>
  typeof value === 'number' ? `${value}${unit}` : code(writeTemplate(value) + unit);

export function asFigure(topic: Topic, label: string, unit = ''): Note<Figure> {
  return (value, item) =>
    typeof value === 'number'
      ? asPlain(topic, label)(`${value}${unit}`, item)
      : asCode(topic, label)(writeTemplate(value) + unit, item);
}

export const asDuration: Noter<Figure> = (topic, label) => asFigure(topic, label, ' ms');

export function asState(topic: Topic, state: string, otherwise: string): Note<boolean> {
  return (isSo, item) => isSo && item.facts.set(otherwise, { topic, text: state, write: asWritten, otherwise });
}

/** `done` is a past participle, such as "shown". */
export function asCondition(topic: Topic, done: string, otherwise = `always ${done}`): Note<Expr> {
  return (when, item) => asState(topic, `${done} when ${formula(when)}`, otherwise)(true, item);
}

export function asList<Entry>(
  noun: string,
  itemOf: (entry: Entry) => Item | Item[],
  more: Pick<List, 'isFirstMatch'> = {},
): Note<readonly Entry[]> {
  return (entries, item) => item.lists.set(noun, { noun, entries: entries.flatMap((each) => itemOf(each)), ...more });
}

function membersOf(expr: Expr): [string, Expr][] {
  if (expr.op === 'object') return expr.entries;
  if (expr.op !== 'literal' || !isObject(expr.value)) return [];
  return Object.entries(expr.value).map(([key, value]) => [key, { op: 'literal', value }]);
}

/** The innermost keys of nested objects, each with what it holds, in the order of their names. */
export function leavesOf(expr: Expr, path = ''): [path: string, value: Expr][] {
  const members = membersOf(expr).toSorted(([a], [b]) => Number(a > b) - Number(a < b));
  if (members.length === 0) return [[path.replace(/^\./, ''), expr]];
  return members.flatMap(([key, value]) => leavesOf(value, path + (/^[\w-]+$/.test(key) ? `.${key}` : writeKey(key))));
}

/** A fact for each key, labelled as "body key `a.b`"; or one, labelled as "body", if no key is written out. */
export function asKeys(topic: Topic, whole: string, each = `${whole} key`): Note<Expr> {
  return (expr, item) => {
    for (const [path, value] of leavesOf(expr)) {
      asExpression(topic, path === '' ? whole : `${each} ${code(path)}`)(value, item);
    }
  };
}
