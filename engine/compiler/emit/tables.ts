import type { Expr } from '../../expression/ast.ts';
import { describeType, NULL, unify } from '../../expression/types.ts';
import type { Program, Route } from '../../runtime/program/program.ts';
import { type Model, report } from '../model/model.ts';
import type { Row, StepNode, ValueNode } from '../model/nodes.ts';
import { assuming, collecting, deciding, type Scope, topScope } from '../model/scope.ts';
import { data } from '../resolve/data.ts';
import { text, whenOf } from '../resolve/sites.ts';
import { rowsOfValue } from '../resolve/written.ts';
import { namedField } from './actions.ts';
import { compileUrl } from './url.ts';

/** Each row nests the value's expression one level deeper. */
const MAX_VALUE_ROWS = 1000;

export function compileStart(model: Model): Program['start'] {
  const { start } = model.journey;
  if (typeof start === 'string') return [{ go: start }];
  const rows: Row[] = [];
  model.tables.push({ kind: 'start', path: ['start'], rows });
  let reached = deciding(topScope(model), model.startReads);
  return start.map((row, index) => {
    const when = whenOf(row, ['start', index], reached);
    reached = assuming(reached, when, false);
    rows.push({ path: ['start', index], when });
    return { ...(when && { when: when.expr }), go: row.go };
  });
}

export function compileNext(step: StepNode): Route[] {
  const { screen } = step;
  const { next = [] } = screen.source;
  if (typeof next === 'string') return [{ go: next }];
  const tablePath = [...screen.path, 'next'];
  let reached: Scope = { ...step.scope, validated: step };
  reached.model.tables.push({ kind: 'next', path: tablePath, rows: screen.routes });
  return next.map((row, index): Route => {
    const path = [...tablePath, index];
    const site = whenOf(row, path, deciding(reached));
    const scope = assuming(reached, site);
    reached = assuming(reached, site, false);
    screen.routes.push({ path, when: site });
    const when = site && { when: site.expr };
    if ('go' in row) return { ...when, go: row.go };
    if ('leave' in row) return { ...when, leave: compileUrl(row.leave, [...path, 'leave'], scope, 'follow') };
    const field = namedField(row.field, [...path, 'field'], scope);
    return { ...when, stay: text(row.stay, [...path, 'stay'], scope), ...(field && { field: field.name }) };
  });
}

export function compileValue(value: ValueNode, model: Model): Expr {
  const scope = collecting(topScope(model), value.reads);
  const tablePath = [...value.path, 'first'];
  let type = NULL;
  let reached = scope;
  const rows = rowsOfValue(value).map((row) => {
    const when = whenOf(row, row.path, reached);
    reached = assuming(reached, when, false);
    const site = data(row.value, row.valuePath, scope);
    const joined = unify(type, site.type);
    const message = `This row gives ${describeType(site.type)}, but the rows before it give ${describeType(type)}. Make them agree.`;
    if (joined) type = joined;
    else report(scope, 'type-mismatch', { path: row.valuePath }, message);
    return { path: row.path, when, expr: site.expr, isFaulty: site.isFaulty || when?.isFaulty };
  });
  if (rows.some((row) => row.path !== value.path)) model.tables.push({ kind: 'value', path: tablePath, rows });
  if (rows.length > MAX_VALUE_ROWS) {
    const message = `This table is over the limit of ${MAX_VALUE_ROWS.toLocaleString('en')} rows. Keep the data in "config", and look it up there.`;
    report(scope, 'size-limit', { path: tablePath, within: { key: true } }, message);
    return { op: 'literal', value: null };
  }
  const chain = rows.reduceRight<Expr>(
    (otherwise, { when, expr }) => (when ? { op: 'if', test: when.expr, then: expr, else: otherwise } : expr),
    { op: 'literal', value: null },
  );
  if (!rows.some((row) => row.isFaulty) && !model.gaps.within(value.path)) value.expr = chain;
  return chain;
}
