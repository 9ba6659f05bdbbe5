import type { Expr } from '../../expression/ast.ts';
import { type Names, type NameStep, suggest } from '../../expression/index.ts';
import { ANY, NUMBER, typeOfValue } from '../../expression/types.ts';
import { entryOf } from '../model/model.ts';
import type { PartUse } from '../model/nodes.ts';
import { nameOf } from '../model/places.ts';
import { type Scope, type Site, topScope } from '../model/scope.ts';
import { noteBound, noteLocal } from '../model/sharing.ts';
import { customSignatures } from './custom-functions.ts';
import { readAnswer } from './answers.ts';
import { type Meaning, type Unknown, unknownAt } from './meaning.ts';
import { readState } from './state.ts';

const STATE = ['results', 'calls', 'steps', 'values', 'vars', 'config', 'visit'] as const;

const WHERE_KNOWN: Record<string, string> = {
  value: "a field's rules, messages and onChange, and the chat's onConversation",
  previous: "a field's onChange",
  error: 'onError',
  item: 'a repeat, or with "each" or "from"',
  index: 'a repeat, or with "each" or "from"',
  reply: 'the "ok" and "result" of a call, and its conditions to poll and retry',
  event: 'the call that "logging" names',
  namespace: 'the call that "text" names',
  query: "a lookup's call, options and freeText",
  here: 'a part',
  params: 'a part',
};

/**
 * Resolves the names of one text, and notes in `site` what it reads. `shift` is where the text starts in its string.
 * `roots` is given the first name of each path.
 */
export function namesFor(site: Site, scope: Scope, shift: number, roots?: string[]): Names {
  return {
    resolve(steps) {
      const names = steps.map((step) => step.name);
      roots?.push(names[0] ?? '');
      if (names[0] === 'params') site.readsParams = true;
      const meaning = meaningOf(names, scope);
      if ('message' in meaning) {
        const { message, start, end } = meaning;
        if (message !== undefined) return { problem: { rule: 'unknown-name', message, ...span(steps, start, end) } };
        site.isFaulty = true;
        return { expr: { op: 'local', name: 'unknown' }, type: ANY, used: steps.length };
      }
      const { offset, length } = span(steps, 0, meaning.used);
      const at = { path: site.path, within: { offset: shift + offset, length } };
      const text = names.slice(0, meaning.used).join('.');
      for (const { expr, target } of meaning.reads)
        site.reads.push({ expr, target, at, text, scope, isIndexed: false });
      return meaning;
    },
    customFunctions: () => customSignatures(scope.model.journey),
    noteWithheld(read, { name, offset, length }) {
      const at = { path: site.path, within: { offset: shift + offset, length } };
      (site.withheld ??= new Map()).set(read, { at, text: name });
    },
  };
}

function span(steps: NameStep[], start: number, end: number): { offset: number; length: number } {
  const offset = steps[start]?.offset ?? 0;
  const last = steps[end - 1];
  return { offset, length: last ? last.offset + last.length - offset : 0 };
}

function meaningOf(names: readonly string[], scope: Scope): Meaning | Unknown {
  const [root = ''] = names;
  const state = STATE.find((name) => name === root);
  if (state) return readState(state, names, scope);
  if (root === 'answers') return readAnswer(topScope(scope.model).base, names, scope);
  noteLocal(scope, root);
  const expr: Expr = { op: 'local', name: root };
  const local = entryOf(scope.locals, root);
  if (local) {
    const field = local.secretOf;
    return { expr, type: local.type, used: 1, reads: field ? [{ expr, target: { kind: 'secret', field } }] : [] };
  }
  noteBound(scope);
  if (root === 'here' && scope.use) return readAnswer(scope.use.here, names, scope);
  if (root === 'params' && scope.use) return readParam(scope.use, names, scope);
  const { repeat } = scope.base;
  if (root === 'item' && repeat?.row) return readAnswer({ root: repeat.row, repeat, path: [] }, names, scope);
  if (root === 'index' && repeat) return { expr, type: NUMBER, used: 1, reads: [] };
  const where = entryOf(WHERE_KNOWN, root);
  if (where === undefined) return unknownAt(0, `There is no "${root}".${adviseOnRoot(root, scope)}`);
  return unknownAt(0, scope.isLoose ? undefined : `"${root}" is not known ${placeOf(scope)}. It is known in ${where}.`);
}

function placeOf({ trail, screen }: Scope): string {
  const runs = trail.at(-1);
  return runs && screen && !runs.startsWith('part') ? `where ${nameOf(screen)} runs the ${runs}` : 'in this place';
}

function adviseOnRoot(root: string, scope: Scope): string {
  const { model, base, use } = scope;
  const holders = {
    item: base.repeat?.row?.children.has(root),
    params: use?.params.has(root),
    answers: model.answers.children.has(root),
    values: model.values.has(root),
    vars: entryOf(model.journey.vars, root) !== undefined,
    config: entryOf(model.journey.config, root) !== undefined,
    results: model.calls.bare.has(root),
  };
  const holder = Object.entries(holders).find(([, has]) => has);
  if (holder) return ` Did you mean "${holder[0]}.${root}"?`;
  const known = ['answers', ...STATE, ...Object.keys(scope.locals), ...(use ? ['here', 'params'] : [])];
  return (
    suggest(root, base.repeat ? [...known, 'item', 'index'] : known) || ` If it is text, put it in quotes: '${root}'.`
  );
}

function readParam(use: PartUse, [, name]: readonly string[], scope: Scope): Meaning | Unknown {
  for (const each of name === undefined ? use.params.keys() : [name]) use.paramsRead.add(each);
  const value = name === undefined ? Object.fromEntries(use.params) : use.params.get(name);
  if (value !== undefined) {
    return { expr: { op: 'literal', value }, type: typeOfValue(value), used: name === undefined ? 1 : 2, reads: [] };
  }
  if (scope.isLoose || scope.model.gaps.within(use.path)) return unknownAt(1, undefined);
  const fix = suggest(name ?? '', use.params.keys()) || ' Give it there, or give the part a default in its "params".';
  return unknownAt(1, `The use of part "${use.id}" on ${nameOf(scope.screen)} has no param "${name ?? ''}".${fix}`);
}
