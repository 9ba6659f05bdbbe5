import { expect } from 'vitest';
import type { Environment } from '../../../engine/expression/ast.ts';
import { evaluate } from '../../../engine/expression/evaluate/index.ts';
import { compileExpression, compileTemplate, type Compiled, type Names } from '../../../engine/expression/index.ts';
import { member, type Json, type JsonObject } from '../../../engine/expression/json.ts';
import { ANY, type Type } from '../../../engine/expression/types.ts';

export const SEEDED = { seed: 20260305, numRuns: 1000 };

/** Each root is a local name of the given type. */
export function namesOf(types: Record<string, Type>): Names {
  return {
    resolve([{ name, offset, length }]) {
      if (Object.hasOwn(types, name)) return { expr: { op: 'local', name }, type: types[name], used: 1 };
      return { problem: { rule: 'unknown-name', message: `Unknown name "${name}".`, offset, length } };
    },
  };
}

export const ANY_NAME: Names = { resolve: ([{ name }]) => ({ expr: { op: 'local', name }, type: ANY, used: 1 }) };

export function environmentOf(data: JsonObject, settings: Partial<Environment> = {}): Environment {
  return { read: () => null, local: (name) => member(data, name), locale: 'en-US', currency: 'USD', ...settings };
}

function valueOf(compiled: Compiled, env: Environment): Json {
  expect(compiled.problems).toEqual([]);
  return evaluate(compiled.expr, env);
}

/** Evaluates an expression whose names are all of type `any`. */
export function run(source: string, data: JsonObject = {}, settings?: Partial<Environment>): Json {
  return valueOf(compileExpression(source, ANY_NAME), environmentOf(data, settings));
}

export function fill(template: string, data: JsonObject = {}): Json {
  return valueOf(compileTemplate(template, ANY_NAME), environmentOf(data));
}

/** Each problem as its rule and the source that it points at. */
export function marked(source: string, { problems }: Pick<Compiled, 'problems'>): [string, string][] {
  return problems.map(({ rule, offset, length }) => [rule, source.slice(offset, offset + length)]);
}
