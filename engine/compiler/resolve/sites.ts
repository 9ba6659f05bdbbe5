import type { Expr } from '../../expression/ast.ts';
import { print } from '../../expression/evaluate/index.ts';
import { type Compiled, compileCondition, compileExpression, compileTemplate } from '../../expression/index.ts';
import { type Names, type Problem, walk } from '../../expression/index.ts';
import { ANY, describeType, listOf, NUMBER, TEXT, type Type } from '../../expression/types.ts';
import type { Path } from '../finding.ts';
import { type Mend, report } from '../model/model.ts';
import { type Scope, type Site, vary, withLocals } from '../model/scope.ts';
import { writingsOf } from '../translate/written.ts';
import { narrowToColumns } from './columns.ts';
import { constantOf } from './constant.ts';
import { spend } from './expansion.ts';
import { keepSite, knownSite, type Text } from './known-sites.ts';
import { namesFor } from './names.ts';

export function siteOf(path: Path, expr: Expr, type: Type): Site {
  return { path, expr, type, reads: [], isFaulty: false, readsParams: false };
}

type Compile = (source: string, names: Names, wanted?: Type) => Compiled;

function compile(text: Text, scope: Scope, run: Compile): Site {
  spend(scope, text.path, 1 + (text.source.length >> 5));
  if (scope.isQuiet) return compileAfresh(text, scope, run);
  scope.model.onText?.(text.path, scope);
  const site = knownSite(text, scope) ?? compileAfresh(text, scope, run);
  for (const use of site.reads) {
    scope.model.reads.push(use);
    for (const list of scope.collectors) list.push(use);
  }
  return site;
}

function compileAfresh(text: Text, scope: Scope, run: Compile): Site {
  const { source, path, shift, wanted } = text;
  const roots: string[] = [];
  const site = siteOf(path, { op: 'literal', value: null }, ANY);
  const { expr, type, problems } = run(source, namesFor(site, scope, shift, roots), wanted);
  for (const problem of problems) {
    const within = { offset: shift + problem.offset, length: problem.length };
    report(scope, problem.rule, { path, within }, problem.message, mendsFor(problem, path, shift));
  }
  const mayFold = site.readsParams && site.reads.length === 0 && !writingsOf(scope)?.keepsParams;
  const constant = mayFold ? constantOf(expr, scope.model.journey.locale) : undefined;
  site.expr = constant === undefined ? expr : { op: 'literal', value: constant };
  site.type = type;
  site.isFaulty ||= problems.length > 0 || scope.model.gaps.covers(path);
  if (scope.isQuiet) return site;
  narrowToColumns(site, scope);
  markIndexed(site);
  keepSite(text, site, roots, scope);
  return site;
}

/** `shift` is where the problem's source starts in the string at `path`. */
export function mendsFor({ correction, offset }: Problem, path: Path, shift = 0): Mend[] | undefined {
  if (!correction) return undefined;
  const { title, isCertain, length, text } = correction;
  return [{ title, safe: isCertain, replace: { path, within: { offset: shift + offset, length } }, text }];
}

function markIndexed({ expr, reads }: Site): void {
  if (reads.length === 0 || expr.op === 'read') return;
  let indexed: Set<Expr> | undefined;
  walk(expr, (inner) => {
    if (inner.op === 'get' && inner.key.op !== 'literal') (indexed ??= new Set()).add(inner.of);
  });
  for (const use of reads) use.isIndexed = indexed?.has(use.expr) ?? false;
}

export function condition(source: string, path: Path, scope: Scope): Site {
  const site = compile({ source, path, shift: 0, wanted: undefined }, scope, compileCondition);
  if (!scope.isQuiet) scope.model.conditions.push({ site, source, scope });
  return site;
}

/** The `when` of whatever is written at `path`. */
export function whenOf({ when }: { when?: string }, path: Path, scope: Scope): Site | undefined {
  return when === undefined ? undefined : condition(when, [...path, 'when'], scope);
}

export function expression(source: string, path: Path, scope: Scope, wanted: Type = ANY): Site {
  return compile({ source, path, shift: 0, wanted }, scope, compileExpression);
}

/** An `each` or a `from`, and the scope in which its entries are `item` and `index`. */
export function listing(source: string, path: Path, scope: Scope): { expr: Expr; inside: (scope: Scope) => Scope } {
  const { expr, type } = expression(source, path, scope, listOf(ANY));
  const item = type.kind === 'list' && type.item.kind !== 'null' ? type.item : ANY;
  const local = { type: item };
  writingsOf(scope)?.lists.set(local, { expr, path, scope });
  return { expr, inside: (outer) => withLocals(outer, { item: local, index: { type: NUMBER } }) };
}

export function template(source: string, path: Path, scope: Scope, wanted: Type = ANY, shift?: number): Site {
  const isPlain = wanted === ANY && !source.includes('{{');
  if (isPlain) spend(scope, path);
  const site = isPlain
    ? siteOf(path, { op: 'literal', value: source }, TEXT)
    : compile({ source, path, shift: shift ?? 0, wanted }, scope, compileTemplate);
  if (shift === undefined) writingsOf(scope)?.templates.set(site.expr, { source, path, scope, form: 'data' });
  return site;
}

export function isPrintable(type: Type): boolean {
  return type.kind === 'list' ? isPrintable(type.item) : type.kind !== 'object';
}

/** A template whose value is printed. It may be one hole of a longer string, which it starts `shift` into. */
export function text(source: string, path: Path, scope: Scope, shift?: number): Expr {
  const site = template(source, path, scope, ANY, shift);
  const { expr, type } = site;
  if (shift === undefined) writingsOf(scope)?.templates.set(expr, { source, path, scope, form: 'text' });
  if (!scope.isQuiet && site.reads.length > 0) scope.model.printed.push({ site, scope });
  if (isPrintable(type)) return expr;
  const inner = source.slice(2, -2);
  const within = { offset: (shift ?? 0) + 2 + inner.length - inner.trimStart().length, length: inner.trim().length };
  const key = type.kind === 'object' ? Object.keys(type.properties)[0] : undefined;
  const fix = key === undefined ? 'Pick one of its keys.' : `Pick one of its keys, such as .${key}.`;
  const message = `${inner.trim()} is ${describeType(type)}, which cannot be printed as text. ${fix}`;
  report(scope, 'type-mismatch', { path, within }, message);
  return expr;
}

/** The printed templates at those of `keys` that `source` has, ready to spread into what is being built. */
export function texts<Key extends string>(
  source: Partial<Record<NoInfer<Key>, string>>,
  keys: readonly Key[],
  path: Path,
  scope: Scope,
): Partial<Record<Key, Expr>> {
  const compiled: Partial<Record<Key, Expr>> = {};
  for (const key of keys) {
    const written = source[key];
    if (written !== undefined) compiled[key] = text(written, [...path, key], scope);
  }
  return compiled;
}

/** An id or a name, whose holes are filled now. `undefined` if they cannot be, which is reported. */
export function constantText(source: string, path: Path, scope: Scope): string | undefined {
  if (scope.model.gaps.covers(path)) return undefined;
  const site = template(source, path, vary(scope, { collectors: [] }));
  const value = site.isFaulty ? undefined : constantOf(site.expr);
  if (value === undefined && !site.isFaulty) reportNotConstant(site, scope);
  return value === undefined ? undefined : print(value);
}

export function reportNotConstant({ path, reads: [use] }: Site, scope: Scope): void {
  const problem = `This must be known before the journey runs, but ${use ? use.text : 'it'} can change.`;
  report(scope, 'not-constant', use?.at ?? { path }, `${problem} Write it out, or use only params in it.`);
}
