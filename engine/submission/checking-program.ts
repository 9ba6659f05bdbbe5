import type { Read } from '../expression/ast.ts';
import type { StoreService } from '../runtime/program/actions.ts';
import { outlineOf } from '../runtime/program/outline.ts';
import type { Program } from '../runtime/program/program.ts';
import { toldKey } from '../runtime/service/wire.ts';

/** The variable that stands for a told read. No journey's variable can have such a name. */
export const toldVariable = (key: string): string => `told ${key}`;

function readToldInstead(value: unknown, told: ReadonlySet<string>): void {
  if (typeof value !== 'object' || value === null) return;
  const op = 'op' in value ? value.op : undefined;
  if (op === 'read') {
    const read = value as Read;
    const key = toldKey(read);
    if (read.row !== undefined || !told.has(key)) return;
    delete read.columns;
    Object.assign(read, { from: 'vars', path: [toldVariable(key)] });
  } else if (op !== 'literal') for (const inner of Object.values(value)) readToldInstead(inner, told);
}

/**
 * The program as the server runs it over one `store`'s submissions. What it has to be told, it reads from variables.
 * No step watches anything, since the server sees only the answers as they ended up.
 */
export function checkingProgram(program: Program, store: StoreService): Program {
  const copy = structuredClone(program);
  for (const { step } of outlineOf(copy).steps.values()) Object.assign(step, { mentions: [], watch: [] });
  readToldInstead([copy.screens, copy.values], new Set(store.told.map(toldKey)));
  return copy;
}
