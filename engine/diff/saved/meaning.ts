import { writeExpression, writeJson } from '../../describe/expression.ts';
import type { Expr } from '../../expression/ast.ts';
import { walk } from '../../expression/index.ts';
import { type Json, member } from '../../expression/json.ts';
import type { Program } from '../../runtime/program/program.ts';
import { type BlockItem, withAncestors } from '../inventory/blocks.ts';

/** An expression with the values, settings and defaults behind it. It reads a visit the same way while this is the same. */
export function meaningOf(expr: Expr | undefined, program: Program): string {
  const written: string[] = [];
  const reached = new Set(expr && [expr]);
  for (const each of reached) {
    written.push(writeExpression(each));
    walk(each, (inner) => {
      if (inner.op !== 'read') return;
      const { from, path } = inner;
      if (from === 'config' || from === 'vars') written.push(writeJson(path.reduce<Json>(member, program[from])));
      const value = from === 'values' ? program.values[path[0] ?? ''] : undefined;
      if (value) reached.add(value);
    });
  }
  return written.join('\n');
}

/** The answers and results that an expression reads, directly or through values, as in `answers.name`. */
export function readsOf(expr: Expr, { values }: Program): string[] {
  const reads: string[] = [];
  const reached = new Set([expr]);
  for (const each of reached) {
    walk(each, (inner) => {
      if (inner.op !== 'read') return;
      const { from, path, row } = inner;
      if (from === 'answers') reads.push([from, ...(row === undefined ? [] : [row]), ...path].join('.'));
      if (from === 'results') reads.push([from, ...path.slice(0, 1)].join('.'));
      const value = from === 'values' ? values[path[0] ?? ''] : undefined;
      if (value) reached.add(value);
    });
  }
  return reads;
}

/** The meaning of each condition that must hold for a block to be shown. */
export const conditionsOf = (item: BlockItem, program: Program): string[] =>
  withAncestors(item).flatMap(({ block: { when } }) => (when ? meaningOf(when, program) : []));

export const hasOthers = (these: string[], those: string[]): boolean => these.some((each) => !those.includes(each));
