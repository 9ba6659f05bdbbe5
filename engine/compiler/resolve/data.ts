import type { Expr } from '../../expression/ast.ts';
import { compileExpression } from '../../expression/index.ts';
import { isList, isObject, type Json } from '../../expression/json.ts';
import { ANY, describeType, isAssignable, listOf, objectOf, propertyOf } from '../../expression/types.ts';
import { NULL, type Type, typeOfValue, unifyAll } from '../../expression/types.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { Scope, Site } from '../model/scope.ts';
import { noteBound } from '../model/sharing.ts';
import { constantOf } from './constant.ts';
import { spend } from './expansion.ts';
import { namesFor } from './names.ts';
import { constantText, siteOf, template } from './sites.ts';

/** JSON whose texts are templates. What does not fit `wanted` is reported at the piece that is wrong. */
export function data(source: Json, path: Path, scope: Scope, wanted: Type = ANY): Site {
  if (typeof source === 'string') return template(source, path, scope, wanted);
  spend(scope, path);
  if (!isList(source) && !isObject(source)) return scalar(source, path, scope, wanted);

  const shape = isList(source) ? listOf(ANY) : objectOf({});
  const fits = isAssignable(shape, wanted);
  if (!fits)
    report(scope, 'type-mismatch', { path }, `This needs ${describeType(wanted)}, not ${describeType(shape)}.`);
  const entries: [string | number, Json][] = isList(source) ? [...source.entries()] : Object.entries(source);
  const members = new Map(
    entries.map(([written, item]) => {
      const at = [...path, written];
      const key = filledKey(written, at, scope);
      return [key, data(item, at, scope, fits ? wantedAt(wanted, key) : ANY)];
    }),
  );
  const sites = [...members.values()];
  const keyed = <Value>(pick: (site: Site) => Value): [string, Value][] =>
    Array.from(members, ([key, site]) => [String(key), pick(site)]);
  const expr: Expr = isList(source)
    ? { op: 'list', items: sites.map((site) => site.expr) }
    : { op: 'object', entries: keyed((site) => site.expr) };
  const constant = sites.every((site) => site.expr.op === 'literal') ? constantOf(expr) : undefined;
  return {
    path,
    members,
    expr: constant === undefined ? expr : { op: 'literal', value: constant },
    type: isList(source)
      ? listOf(unifyAll(sites.map((site) => site.type)))
      : objectOf(Object.fromEntries(keyed((site) => site.type))),
    reads: sites.flatMap((site) => site.reads),
    isFaulty: !fits || sites.some((site) => site.isFaulty),
    readsParams: sites.some((site) => site.readsParams),
  };
}

/** Inside a part, params may fill a key. Anywhere else a key is taken as written. */
function filledKey(key: string | number, path: Path, scope: Scope): string | number {
  if (typeof key === 'number' || !key.includes('{{')) return key;
  noteBound(scope);
  return (scope.use && constantText(key, path, scope)) ?? key;
}

function wantedAt(wanted: Type, key: string | number): Type {
  if (wanted.kind === 'list') return wanted.item;
  return (wanted.kind === 'object' ? propertyOf(wanted, String(key)) : undefined) ?? ANY;
}

function scalar(value: number | boolean | null, path: Path, scope: Scope, wanted: Type): Site {
  const site = siteOf(path, { op: 'literal', value }, value === null ? NULL : typeOfValue(value));
  if (wanted === ANY) return site;
  const { problems } = compileExpression(JSON.stringify(value), namesFor(site, scope, 0), wanted);
  for (const { rule, message } of problems) report(scope, rule, { path }, message);
  return { ...site, isFaulty: problems.length > 0 };
}
