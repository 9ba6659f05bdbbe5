import type { Expr, Read } from '../../expression/ast.ts';
import { ANY, NUMBER, objectIn, propertyOf, type Type } from '../../expression/types.ts';
import type { Target } from '../model/scope.ts';

/** What the first `used` names of a path stand for. */
export interface Meaning {
  expr: Expr;
  type: Type;
  used: number;
  reads: { expr: Expr; target: Target }[];
}

/** The names from `start` up to `end` are at fault. Without a `message`, that has been reported elsewhere. */
export interface Unknown {
  message: string | undefined;
  start: number;
  end: number;
}

export function unknownAt(position: number, message: string | undefined): Unknown {
  return { message, start: position, end: position + 1 };
}

/** Takes as many more of the names into a read as its type allows. The checker reports on the rest. */
export function extended(
  read: Omit<Read, 'columns'>,
  start: Type,
  names: readonly string[],
  used: number,
  target: Target,
): Meaning {
  const path = [...read.path];
  let type = start;
  for (const name of names.slice(used)) {
    const inner = memberType(type, name);
    if (!inner) break;
    type = inner;
    path.push(name);
  }
  const expr: Read = { op: 'read', from: read.from, path };
  if (read.row !== undefined) expr.row = read.row;
  return { expr, type, used: used + path.length - read.path.length, reads: [{ expr, target }] };
}

function memberType(type: Type, name: string): Type | undefined {
  const object = objectIn(type);
  if (object) return propertyOf(object, name);
  if (type.kind === 'any') return ANY;
  if (type.kind !== 'list') return undefined;
  if (name === 'length') return NUMBER;
  return /^(0|[1-9]\d*)$/.test(name) ? type.item : undefined;
}
