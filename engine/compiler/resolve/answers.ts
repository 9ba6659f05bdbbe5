import type { Read } from '../../expression/ast.ts';
import { suggest } from '../../expression/index.ts';
import { unifyAll } from '../../expression/types.ts';
import type { FieldName } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { Base, Slot } from '../model/nodes.ts';
import { repeatsAround, type Scope, topScope, usesFrom } from '../model/scope.ts';
import { noteBound } from '../model/sharing.ts';
import { fieldsOf, follow, namesUnder } from '../model/slots.ts';
import { extended, type Meaning, type Unknown, unknownAt } from './meaning.ts';

/** What a path means whose first name, such as `answers`, `here` or `item`, stands for `base`. */
export function readAnswer(base: Base, names: readonly string[], scope: Scope): Meaning | Unknown {
  const { slots, outermost, depth } = follow(base, names.slice(1));
  const used = depth - base.path.length + 1;
  const fields = fieldsOf(slots);
  if (used < 1) {
    const message = `No field has a name under "${base.path.join('.')}", so "here" holds nothing.`;
    return unknownAt(0, scope.model.gaps.hasLostBlocks() ? undefined : message);
  }
  if (fields.length === 0 && used < names.length) return unknownAt(used, explainUnknown(names, used, slots, scope));
  const path = [...base.path, ...names.slice(1, used)];
  const read: Read = { op: 'read', from: 'answers', path, ...(base.repeat && { row: base.repeat.id }) };
  const isRowCount = names[used] === 'length' && fields.every((field) => field.row);
  const type = unifyAll(slots.map(scope.model.types.slot));
  return extended(read, type, names, used, { kind: 'answer', slots, outermost, isRowCount });
}

function explainUnknown(names: readonly string[], position: number, slots: Slot[], scope: Scope): string | undefined {
  const { gaps } = scope.model;
  const name = names[position] ?? '';
  if (gaps.hasLostBlocks() || gaps.mayDefine(name)) return undefined;
  const near = suggest(
    name,
    slots.flatMap((slot) => [...slot.children.keys()]),
  );
  // A part that nothing uses may be meant to sit among other fields.
  const isOwn = scope.use !== undefined && follow(scope.use.here, [name]).depth > 0;
  if (scope.isLoose && (names[0] === 'here' ? near === '' : isOwn)) return undefined;
  const fix = near || adviseOnPlace(name, names[0], scope);
  return `There is no answer "${name}" in ${names.slice(0, position).join('.')}.${fix}`;
}

/** For a name that exists, but somewhere else. */
function adviseOnPlace(name: string, root: string | undefined, scope: Scope): string {
  if (root !== 'item' && scope.base.repeat?.row?.children.has(name)) return ` Did you mean "item.${name}"?`;
  const elsewhere = scope.model.fields.find((field) => field.name.at(-1) === name && !field.block.scope.base.repeat);
  return elsewhere ? ` Did you mean "answers.${elsewhere.fullName}"?` : '';
}

/** The field that `field` or `focus` names: relative to the row or to `here` if it can be, or else to `answers`. `others` are further names to suggest. */
export function findField(name: string, path: Path, scope: Scope, others: string[] = []): FieldName | undefined {
  noteBound(scope);
  const rows = repeatsAround(scope).flatMap((repeat) => (repeat.row ? [{ root: repeat.row, repeat, path: [] }] : []));
  const bases = [scope.base, ...usesFrom(scope.use).map((use) => use.here), ...rows, topScope(scope.model).base];
  const segments = name.split('.');
  for (const base of bases) {
    const { slots, depth } = follow(base, segments);
    if (depth < base.path.length + segments.length || fieldsOf(slots).length === 0) continue;
    return { name: [...base.path, ...segments].join('.'), ...(base.repeat && { row: base.repeat.id }) };
  }
  if (scope.isQuiet) return undefined;
  const { gaps } = scope.model;
  const candidates = bases.flatMap((base) => {
    const prefix = base.path.map((segment) => `${segment}.`).join('');
    return namesUnder(base.root).flatMap((each) => (each.startsWith(prefix) ? [each.slice(prefix.length)] : []));
  });
  const inside = candidates.find((each) => each.startsWith(`${name}.`) || each.endsWith(`.${name}`));
  const fix =
    suggest(name, [...candidates, ...others]) || (inside && !scope.isLoose ? ` Did you mean "${inside}"?` : '');
  if (gaps.hasLostBlocks() || segments.some(gaps.mayDefine) || (scope.isLoose && fix === '')) return undefined;
  report(scope, 'unknown-name', { path }, `There is no field "${name}".${fix}`);
  return undefined;
}
