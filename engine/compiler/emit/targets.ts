import type { Read } from '../../expression/ast.ts';
import { suggest } from '../../expression/index.ts';
import { isForbiddenName, type Json, member } from '../../expression/json.ts';
import { describeType, isAssignable, objectOf, type Type } from '../../expression/types.ts';
import { typeOfValue, unifyAll } from '../../expression/types.ts';
import type { Path } from '../finding.ts';
import { entryOf, report } from '../model/model.ts';
import type { CallNode, Slot } from '../model/nodes.ts';
import { repeatsAround, type Scope, type Site } from '../model/scope.ts';
import { follow } from '../model/slots.ts';
import { data } from '../resolve/data.ts';
import { constantText, expression } from '../resolve/sites.ts';
import { explainUnknown } from '../resolve/state.ts';

/** What a `set` or a `clear` changes. */
export interface Changed {
  read: Read;
  type: Type;
  /** Empty for a variable. */
  slots: Slot[];
}

export function compileTarget(written: string, path: Path, scope: Scope): Changed | undefined {
  const source = constantText(written, path, scope);
  if (source === undefined) return undefined;
  // A target is not a read: only what is wrong with its name is kept.
  const model = { ...scope.model, reads: [] };
  const site = expression(source.replace(/\.(\d+)(?=\.|$)/g, '[$1]'), path, { ...scope, model, collectors: [] });
  const { expr: read, type, reads } = site;
  if (site.isFaulty) return undefined;
  const target = reads[0]?.target;
  if (read.op !== 'read' || (read.from !== 'vars' && target?.kind !== 'answer')) {
    report(
      scope,
      'type-mismatch',
      { path },
      `"${source}" cannot be changed. Name a variable or an answer, as in "vars.x" or "answers.x".`,
    );
    return undefined;
  }
  if (target?.kind !== 'answer') return { read, type, slots: [] };
  const repeat = repeatsAround(scope).find((field) => field.id === read.row);
  if (follow({ root: repeat?.row ?? model.answers, repeat, path: [] }, read.path).depth < read.path.length) {
    const whole = target.slots[0]?.fullName ?? '';
    report(
      scope,
      'type-mismatch',
      { path },
      `"${source}" is only part of the answer "${whole}", which must be changed as a whole.`,
    );
    return undefined;
  }
  return { read, type: unifyAll(target.slots.map((slot) => writableType(slot, scope))), slots: target.slots };
}

/** Unlike the type that is read, a group's includes its sensitive answers. */
function writableType(slot: Slot, scope: Scope): Type {
  if (slot.fields.length > 0) return scope.model.types.slot(slot);
  return objectOf(Object.fromEntries(Array.from(slot.children, ([name, child]) => [name, writableType(child, scope)])));
}

/** The `to` of a `set`. */
export function compileNewValue(source: Json, path: Path, scope: Scope, changed: Changed | undefined): Site {
  const site = data(source, path, scope, changed?.type);
  checkKeys(site, changed?.slots ?? [], scope);
  return site;
}

/** A key that no field has would be lost without a word. */
function checkKeys(site: Site, slots: Slot[], scope: Scope): void {
  for (const [key, inner] of site.members ?? []) {
    const name = String(key);
    const next = slots.flatMap((root) => {
      const { slots: reached, depth } = follow({ root, repeat: undefined, path: [] }, [name]);
      return depth === 0 ? [] : reached;
    });
    const group = slots.find((slot) => slot.children.size > 0);
    const { gaps } = scope.model;
    if (group && next.length === 0 && !gaps.hasLostBlocks() && !gaps.mayDefine(name)) {
      const message = `There is no answer "${name}" in ${group.fullName || 'answers'}.${suggest(name, group.children.keys())}`;
      report(scope, 'unknown-name', { path: inner.path, within: { key: true } }, message);
    }
    checkKeys(inner, next, scope);
  }
}

/** A call's `into`, as a path under `vars`. */
export function compileInto(call: CallNode, scope: Scope): string[] | undefined {
  const at = { path: [...call.path, 'into'] };
  const written = 'into' in call.source ? call.source.into : undefined;
  const into = written === undefined ? undefined : constantText(written, at.path, scope);
  if (into === undefined) return undefined;
  const [, id = '', ...rest] = into.split('.');
  const variable = entryOf(scope.model.journey.vars, id);
  const unsound = rest.find((key) => !/^[A-Za-z_]\w*$/.test(key) || isForbiddenName(key));
  if (!variable) {
    const message = explainUnknown('vars', id, scope);
    if (message !== undefined)
      report(scope, 'unknown-name', { ...at, within: { offset: 'vars.'.length, length: id.length } }, message);
  } else if (unsound !== undefined) {
    report(
      scope,
      'unknown-name',
      at,
      `"${unsound}" cannot be used as a name in "into". Write it as "vars.x" or "vars.x.y".`,
    );
  } else {
    const held = typeOfValue(rest.reduce<Json>(member, variable.default));
    const result = scope.model.types.result(call);
    const found =
      describeType(result) === describeType(held) ? 'has keys of other types' : `is ${describeType(result)}`;
    const message = `The default of ${into} is ${describeType(held)}, but this call's result ${found}. Make the default null.`;
    if (!isAssignable(result, held)) report(scope, 'type-mismatch', at, message);
  }
  return [id, ...rest];
}
