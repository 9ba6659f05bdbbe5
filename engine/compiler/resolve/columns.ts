import type { Arrow, Columns, Expr } from '../../expression/ast.ts';
import { childrenOf, walk } from '../../expression/index.ts';
import type { Slot } from '../model/nodes.ts';
import type { Site } from '../model/scope.ts';
import { fieldsOf } from '../model/slots.ts';

const KEEPS_ROWS = ['filter', 'slice', 'sortBy'];
const ONLY_VISITS_ROWS = ['map', 'flatMap', 'some', 'every', 'findIndex'];

/** Gives each read of a repeat its `columns`, where the text does nothing with the rows but read named answers. */
export function narrowToColumns({ expr, reads }: Site): void {
  let tracer: Tracer | undefined;
  for (const { expr: read, target } of reads) {
    if (read.op !== 'read' || target.kind !== 'answer' || target.isRowCount) continue;
    const rows = rowsOf(target.slots);
    const columns = rows && (tracer ??= new Tracer(expr)).throughLists([read], rows);
    if (columns) read.columns = columns;
  }
}

/** The names within a row, if these all name repeats. */
function rowsOf(slots: Slot[]): Slot[] | undefined {
  const fields = fieldsOf(slots);
  const rows = fields.flatMap(({ row }) => row ?? []);
  return rows.length > 0 && rows.length === fields.length ? rows : undefined;
}

/** Follows values outward to whatever uses them. Each method gives `undefined` if one is used as a whole. */
class Tracer {
  private readonly parents = new Map<Expr, Expr>();

  constructor(root: Expr) {
    walk(root, (parent) => {
      for (const child of childrenOf(parent)) this.parents.set(child, parent);
    });
  }

  throughLists(start: Expr[], slots: Slot[]): Columns | undefined {
    const lists = [...start];
    const rows: Expr[] = [];
    for (const list of lists) {
      const user = this.parents.get(list);
      if (user?.op === 'get' && user.of === list) {
        if (keyOf(user) !== 'length') rows.push(user);
        continue;
      }
      if (user?.op !== 'method' && user?.op !== 'function') return undefined;
      if ((user.op === 'method' ? user.of : user.args[0]) !== list) return undefined;
      if (KEEPS_ROWS.includes(user.name)) lists.push(user);
      else if (user.name === 'find') rows.push(user);
      else if (!ONLY_VISITS_ROWS.includes(user.name)) return undefined;
      for (const arg of user.args) if (arg.op === 'arrow') rows.push(...itemsIn(arg));
    }
    return this.throughGroups(
      rows.filter((row) => !isNullTest(this.parents.get(row))),
      slots,
    );
  }

  private throughGroups(groups: Expr[], slots: Slot[]): Columns | undefined {
    const members = new Map<string, Expr[]>();
    for (const group of groups) {
      const user = this.parents.get(group);
      const name = user?.op === 'get' && user.of === group ? keyOf(user) : undefined;
      if (!user || name === undefined) return undefined;
      members.set(name, [...(members.get(name) ?? []), user]);
    }
    return Object.fromEntries(
      Array.from(members, ([name, uses]) => {
        const inner = slots.flatMap(({ children }) => children.get(name) ?? []);
        return [name, this.column(uses, inner)];
      }),
    );
  }

  private column(uses: Expr[], slots: Slot[]): Columns[string] {
    const rows = rowsOf(slots);
    if (rows) return this.throughLists(uses, rows) ?? 'whole';
    if (fieldsOf(slots).length === 0) return this.throughGroups(uses, slots) ?? 'whole';
    return 'whole';
  }
}

function keyOf({ key }: { key: Expr }): string | undefined {
  return key.op === 'literal' && typeof key.value === 'string' ? key.value : undefined;
}

function isNullTest(expr: Expr | undefined): boolean {
  if (expr?.op !== '==' && expr?.op !== '!=') return false;
  return [expr.left, expr.right].some((side) => side.op === 'literal' && side.value === null);
}

/** Where an arrow function's body reads its item, which an inner function's parameter may hide. */
function itemsIn({ params: [name], body }: Arrow): Expr[] {
  const found: Expr[] = [];
  const hidden = new Set<Expr>();
  if (name === undefined) return found;
  walk(body, (expr) => {
    if (expr.op === 'local' && expr.name === name && !hidden.has(expr)) found.push(expr);
    for (const arg of 'args' in expr ? expr.args : []) {
      if (arg.op === 'arrow' && arg.params.includes(name)) walk(arg.body, (inner) => hidden.add(inner));
    }
  });
  return found;
}
