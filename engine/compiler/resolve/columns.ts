import type { Arrow, Columns, Expr } from '../../expression/ast.ts';
import { childrenOf, walk } from '../../expression/index.ts';
import { report } from '../model/model.ts';
import type { FieldNode, Slot } from '../model/nodes.ts';
import type { Scope, Site } from '../model/scope.ts';
import { fieldsOf } from '../model/slots.ts';

const KEEPS_ROWS = ['filter', 'slice', 'sortBy'];
const ONLY_VISITS_ROWS = ['map', 'flatMap', 'some', 'every', 'findIndex'];

/**
 * Gives each read of a repeat its `columns`, where the text does nothing with the rows but read named answers. That is
 * also the only way to a sensitive answer through its row or group.
 */
export function narrowToColumns(site: Site, scope: Scope): void {
  if (!site.withheld && site.reads.every(({ target }) => target.kind !== 'answer')) return;
  const unreached = new Map(site.isFaulty ? [] : site.withheld);
  for (const use of [...site.reads]) {
    const { expr: read, target } = use;
    const rows = target.kind === 'answer' && !target.isRowCount ? rowsOf(target.slots) : undefined;
    if (read.op !== 'read' || !rows) continue;
    const tracer = new Tracer(parentsIn(site));
    const columns = tracer.throughLists([read], rows);
    if (columns) read.columns = columns;
    for (const { expr, field } of tracer.secrets) {
      site.reads.push({ ...use, ...site.withheld?.get(expr), expr, target: { kind: 'secret', field } });
      unreached.delete(expr);
    }
  }
  for (const { at, text } of unreached.values()) {
    const problem = `${text} is a sensitive answer, which is left out of a group or a row that is handed on whole.`;
    const fix = "Name it in a request's body or headers, as in answers.group.name or answers.rows.map(r => r.name).";
    report(scope, 'sensitive-read', at, `${problem} ${fix}`);
  }
}

const parentsBySite = new WeakMap<Site, Map<Expr, Expr>>();

function parentsIn(site: Site): Map<Expr, Expr> {
  const known = parentsBySite.get(site);
  if (known) return known;
  const parents = new Map<Expr, Expr>();
  walk(site.expr, (parent) => {
    for (const child of childrenOf(parent)) parents.set(child, parent);
  });
  parentsBySite.set(site, parents);
  return parents;
}

/** The names within a row, if these all name repeats. */
function rowsOf(slots: Slot[]): Slot[] | undefined {
  const fields = fieldsOf(slots);
  const rows = fields.flatMap(({ row }) => row ?? []);
  return rows.length > 0 && rows.length === fields.length ? rows : undefined;
}

/** Follows values outward to whatever uses them. Each method gives `undefined` if one is used as a whole. */
class Tracer {
  /** The reads of sensitive columns that it has come to. */
  readonly secrets: { expr: Expr; field: FieldNode }[] = [];
  private readonly parents: ReadonlyMap<Expr, Expr>;

  constructor(parents: ReadonlyMap<Expr, Expr>) {
    this.parents = parents;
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
    const sensitive = fieldsOf(slots).filter((field) => field.isSensitive);
    for (const field of sensitive) for (const expr of uses) this.secrets.push({ expr, field });
    return sensitive.length > 0 ? 'sensitive' : 'whole';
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
