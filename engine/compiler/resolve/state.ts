import type { Expr, Read, Source } from '../../expression/ast.ts';
import { suggest } from '../../expression/index.ts';
import { ANY, BOOLEAN, DATE, NUMBER, objectOf, TEXT, type Type } from '../../expression/types.ts';
import { entryOf } from '../model/model.ts';
import type { Scope, Target } from '../model/scope.ts';
import { findCall, findStep } from './ids.ts';
import { extended, type Meaning, type Unknown, unknownAt } from './meaning.ts';

const STATE: Target = { kind: 'state' };

const STEP = objectOf({ complete: BOOLEAN, visited: BOOLEAN });

export const CALL_ERROR: Type = objectOf({
  kind: { kind: 'text', options: ['network', 'timeout', 'status', 'unreadable', 'refused', 'blocked'] },
  status: NUMBER,
  message: TEXT,
  body: ANY,
});

const CALL = objectOf({ pending: BOOLEAN, failed: BOOLEAN, failures: NUMBER, error: CALL_ERROR });

/** What a path means that starts at anything but `answers` or a local name. */
export function readState(from: Exclude<Source, 'answers'>, names: readonly string[], scope: Scope): Meaning | Unknown {
  const { model } = scope;
  const whole: Read = { op: 'read', from, path: [] };
  if (from === 'config')
    return extended(whole, model.gaps.within(['config']) ? ANY : model.types.config, names, 1, STATE);
  if (from === 'visit') return extended(whole, visitType(scope), names, 1, STATE);
  const id = names[1];
  if (id === undefined) {
    const message = `"${from}" cannot be read as a whole, or by a key that can change. Name one, as in ${from}.ID.`;
    return unknownAt(0, scope.isLoose ? undefined : message);
  }
  if (from === 'steps') return readStep(names, scope);
  if (from === 'results' || from === 'calls') return readCall(from, names, scope);

  const read: Read = { op: 'read', from, path: [id] };
  const value = from === 'values' ? model.values.get(id) : undefined;
  if (value) return extended(read, model.types.value(value), names, 2, { kind: 'value', value });
  if (from === 'vars' && entryOf(model.journey.vars, id))
    return extended(read, model.types.variable(id), names, 2, STATE);
  return unknownAt(1, explainUnknown(from, id, scope));
}

export function explainUnknown(from: 'values' | 'vars', id: string, { model }: Scope): string | undefined {
  if (model.gaps.mayDefine(id)) return undefined;
  const other = from === 'vars' ? 'values' : 'vars';
  const fix = entryOf<unknown>(model.journey[other], id)
    ? ` Did you mean "${other}.${id}"?`
    : suggest(id, Object.keys(model.journey[from] ?? {})) || ` Declare it under "${from}".`;
  return `There is no ${from === 'vars' ? 'variable' : 'value'} "${id}".${fix}`;
}

function visitType({ model }: Scope): Type {
  const isSound = !model.gaps.touches(['screens']);
  const screen: Type = isSound ? { kind: 'text', options: [...model.screens.keys()] } : TEXT;
  return objectOf({
    id: TEXT,
    path: TEXT,
    query: objectOf({}, TEXT),
    pageQuery: objectOf({}, TEXT),
    site: TEXT,
    hasChat: BOOLEAN,
    outdatedBrowser: BOOLEAN,
    referrer: TEXT,
    locale: TEXT,
    screen,
    today: DATE,
  });
}

function readCall(from: 'results' | 'calls', names: readonly string[], scope: Scope): Meaning | Unknown {
  const found = findCall(names.slice(1), scope);
  if ('message' in found) return { message: found.message, start: 1, end: 1 + found.used };
  const [call] = found.nodes;
  const { repeat } = call.scope.base;
  const read: Read = { op: 'read', from, path: [call.id], ...(repeat && { row: repeat.id }) };
  if (from === 'calls') return extended(read, CALL, names, 1 + found.used, STATE);
  const target: Target = scope.lookup?.call?.id === call.id ? STATE : { kind: 'result', call };
  return extended(read, scope.model.types.result(call), names, 1 + found.used, target);
}

function readStep(names: readonly string[], scope: Scope): Meaning | Unknown {
  const found = findStep(names.slice(1), scope);
  if ('message' in found) return { message: found.message, start: 1, end: 1 + found.used };
  const used = 1 + found.used;
  const meanings = found.nodes.map((step) => {
    const target: Target = names[used] === 'visited' ? STATE : { kind: 'complete', step };
    return extended({ op: 'read', from: 'steps', path: [step.id] }, STEP, names, used, target);
  });
  // Uses of a part that share a name are never live together, so the one that counts is the one that is true.
  return meanings.reduce((all, each) => {
    if (all.type !== BOOLEAN) return all;
    const expr: Expr = { op: '||', left: all.expr, right: each.expr };
    return { ...all, expr, reads: [...all.reads, ...each.reads] };
  });
}
