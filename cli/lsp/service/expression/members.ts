import type { Scope, Site, Use } from '../../../../engine/compiler/model/scope.ts';
import { customSignatures } from '../../../../engine/compiler/resolve/custom-functions.ts';
import { CUSTOM_PREFIX, type Read } from '../../../../engine/expression/ast.ts';
import { SIGNATURES } from '../../../../engine/expression/index.ts';
import type { Type } from '../../../../engine/expression/types.ts';
import { callIdsIn, stepIdsIn } from '../ids.ts';
import { callable, type Subject } from '../subjects.ts';
import { siteFor, subjectOf } from './meaning.ts';

const LOCALS = new Map([
  ['value', "This field's answer."],
  ['previous', 'The answer before this edit.'],
  ['item', 'The current row or item.'],
  ['index', 'The position of the current row or item, from 0.'],
  ['reply', 'What the server sent.'],
  ['query', 'What the visitor has typed in the lookup.'],
  ['error', 'Why the call failed.'],
  ['event', 'The event to log.'],
  ['namespace', 'The id of the screen or dialog whose text is wanted, or "shell".'],
  ['here', 'The answers of this use of the part.'],
  ['params', 'The params of this use of the part.'],
]);

const ROOTS = new Map([
  ['answers', 'What the visitor has entered, by field name.'],
  ['values', 'What the journey works out under "values".'],
  ['results', 'What each call returned the last time it succeeded.'],
  ['calls', 'How each call is doing: pending, failed, failures and error.'],
  ['steps', 'Whether each screen, section or dialog is complete or visited.'],
  ['vars', 'The variables, which "set" and "into" change.'],
  ['config', "The journey's settings."],
  ['visit', 'This visit: its id, locale, screen and date, and how the visitor arrived.'],
]);

const KEYWORDS = ['true', 'false', 'null'];

export function isIdentifier(name: string): boolean {
  return /^[\p{L}_$][\p{L}\d_$]*$/u.test(name);
}

export function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}

/** A name that has only further names under it, as `results` does. */
function holder(name: string, notes: string[] = []): Subject {
  return { name, kind: 'name', detail: 'a group of names', notes, places: [] };
}

/** What an expression can begin with, the most local first. */
export function rootsIn(scope: Scope): Subject[] {
  const locals = [
    ...Object.keys(scope.locals).reverse(),
    ...(scope.base.repeat ? ['item', 'index'] : []),
    ...(scope.use ? ['here', 'params'] : []),
  ];
  const names = [...new Set([...locals, ...ROOTS.keys()])].map((name) => {
    const [subject = holder(name)] = subjectOf(name, name, scope);
    const note =
      name === 'value' && scope.screen?.kind === 'shell'
        ? "The conversation's id."
        : (LOCALS.get(name) ?? ROOTS.get(name));
    return note === undefined ? subject : { ...subject, notes: [note, ...subject.notes] };
  });
  const keywords = KEYWORDS.map((name): Subject => ({ name, kind: 'value', detail: '', notes: [], places: [] }));
  const functions = [...SIGNATURES.filter(({ on }) => !on), ...customSignatures(scope.model.journey)];
  return [...names, ...functions.map(callable), ...keywords];
}

/** What can follow a dot after `receiver`. */
export function membersOf(receiver: string, scope: Scope): Subject[] {
  if (`${receiver}.` === CUSTOM_PREFIX)
    return customSignatures(scope.model.journey).map((each) => ({
      ...callable(each),
      name: each.name.slice(CUSTOM_PREFIX.length),
    }));
  const site = siteFor(receiver, scope);
  const target = site?.reads.find(({ expr }) => expr === site.expr)?.target;
  // A group's type leaves out its sensitive answers.
  const answers = target?.kind === 'answer' ? target.slots.flatMap((slot) => [...slot.children.keys()]) : [];
  const ids = idsAfter(receiver, scope);
  const names = [...new Set([...answers, ...(site ? keysOf(site, scope) : []), ...ids])].flatMap((name) => {
    const found = subjectOf(name, receiver + (isIdentifier(name) ? `.${name}` : `[${quoted(name)}]`), scope);
    return found.length === 0 && ids.includes(name) ? [holder(name)] : found;
  });
  const on = site && kindsWithMethods(site.type);
  return [...names, ...SIGNATURES.filter((each) => on?.includes(each.on)).map(callable)];
}

function keysOf({ type, expr }: Site, { model }: Scope): string[] {
  const object = type.kind === 'any' ? type.members : type;
  if (object?.kind === 'object') return Object.keys(object.properties);
  if (type.kind === 'any' && expr.op === 'read') return keysReadUnder(expr, model.reads);
  return ['list', 'text', 'date'].includes(type.kind) ? ['length'] : [];
}

/** Where the type says nothing, the best guide is what the rest of the journey reads there. */
function keysReadUnder({ from, path }: Read, reads: Use[]): string[] {
  return reads.flatMap(({ expr }) => {
    const isUnder = expr.op === 'read' && expr.from === from && path.every((key, index) => key === expr.path[index]);
    return isUnder ? expr.path.slice(path.length, path.length + 1) : [];
  });
}

function kindsWithMethods({ kind }: Type): (string | undefined)[] {
  if (kind === 'any') return ['list', 'text'];
  return [kind === 'date' ? 'text' : kind];
}

/** The next segments of the ids that `receiver` begins, such as `billing` and then `search` in `results.billing.search`. */
function idsAfter(receiver: string, scope: Scope): string[] {
  const { model } = scope;
  const [root = '', ...typed] = receiver.split(/\??\./);
  if (Object.hasOwn(scope.locals, root)) return [];
  const idsOfRoot = (): string[] => {
    if (root === 'results' || root === 'calls') return callIdsIn(scope);
    if (root === 'steps') return stepIdsIn(scope);
    return root === 'values' || root === 'vars' ? Object.keys(model.journey[root] ?? {}) : [];
  };
  const prefix = typed.map((segment) => `${segment}.`).join('');
  return idsOfRoot().flatMap((id) => (id.startsWith(prefix) ? id.slice(prefix.length).split('.', 1) : []));
}
