import { entryOf, type Model, type Register } from '../../../engine/compiler/model/model.ts';
import type { Base, CallNode, PartUse, Slot, StepNode } from '../../../engine/compiler/model/nodes.ts';
import { repeatsAround, type Scope, topScope, usesFrom } from '../../../engine/compiler/model/scope.ts';
import { fieldsOf, follow, joinNames } from '../../../engine/compiler/model/slots.ts';
import { findCall, findStep } from '../../../engine/compiler/resolve/ids.ts';
import { type About, aboutCall, aboutEntry, aboutFields, aboutStep, type Subject, typed } from './subjects.ts';

export function identified(name: string, detail: string, about: About): Subject {
  return { name, kind: 'id', detail, ...about };
}

export function screensOf({ screens }: Model): Subject[] {
  return Array.from(screens.values(), (screen) => identified(screen.id, 'a screen', aboutStep(screen)));
}

export function entriesOf({ journey }: Model, map: 'actions' | 'parts' | 'apis', detail: string): Subject[] {
  const entries: [string, unknown][] = Object.entries(journey[map] ?? {});
  return entries.map(([id, source]) => identified(id, detail, aboutEntry([map, id], source)));
}

/** Within a part, its own go by their short ids. Those of a part that nothing uses are not in the journey. */
function idsIn<Node extends CallNode | StepNode>(
  register: Register<Node>,
  ownOf: (use: PartUse) => Map<string, Node>,
  scope: Scope,
): string[] {
  const uses = [...usesFrom(scope.writtenIn), ...usesFrom(scope.use)];
  const own = uses.flatMap((use) => [...ownOf(use).keys()]);
  const others = register.all.filter(({ scope: { use, screen } }) => {
    const isPlaced = screen?.kind !== 'screen' || scope.model.screens.get(screen.id) === screen;
    return isPlaced && !(use && uses.includes(use));
  });
  return [...new Set([...own, ...others.map((node) => node.qualified)])];
}

export function callIdsIn(scope: Scope): string[] {
  return idsIn(scope.model.calls, (use) => use.calls, scope).filter((id) => 'nodes' in findCall([id], scope));
}

export function stepIdsIn(scope: Scope): string[] {
  return idsIn(scope.model.steps, (use) => use.sections, scope).filter((id) => 'nodes' in findStep([id], scope));
}

export function callNamed(id: string, scope: Scope): Subject[] {
  const found = findCall([id], scope);
  return 'nodes' in found ? [identified(id, 'a call', aboutCall(found.nodes[0]))] : [];
}

/** A scenario may name any call, by its full id or its short one. */
export function everyCall({ calls }: Model): Subject[] {
  return [...calls.bare, ...calls.qualified].flatMap(([id, [call]]) =>
    call ? [identified(id, 'a call', aboutCall(call))] : [],
  );
}

/** The dotted names of what lies under a base: groups, fields and, with `row`, the fields in a repeat's row of that number. */
function namesUnder(base: Base, row?: string): { name: string; slot: Slot }[] {
  const { slots, depth } = follow(base, []);
  const inside = (holder: Slot, prefix: string): { name: string; slot: Slot }[] =>
    Array.from(holder.children).flatMap(([segment, slot]) => {
      const name = joinNames(prefix, segment);
      const rows =
        row === undefined ? [] : slot.fields.flatMap((field) => (field.row ? inside(field.row, `${name}.${row}`) : []));
      return [{ name, slot }, ...inside(slot, name), ...rows];
    });
  return depth < base.path.length ? [] : slots.flatMap((slot) => inside(slot, ''));
}

function rowsAround(scope: Scope): Base[] {
  return repeatsAround(scope).flatMap((repeat) => (repeat.row ? [{ root: repeat.row, repeat, path: [] }] : []));
}

function basesOf(scope: Scope): Base[] {
  return [scope.base, ...usesFrom(scope.use).map((use) => use.here), ...rowsAround(scope), topScope(scope.model).base];
}

/** The field that a name means at a place, which may be relative to a row or a part. */
export function fieldNamed(name: string, scope: Scope): Subject[] {
  const segments = name.split('.');
  for (const base of basesOf(scope)) {
    const { slots, depth } = follow(base, segments);
    const [slot] = slots;
    if (!slot || depth < base.path.length + segments.length || slot.fields.length === 0) continue;
    return [typed(name, scope.model.types.slot(slot), aboutFields(fieldsOf(slots)))];
  }
  return [];
}

export function fieldsIn(scope: Scope, row?: string): Subject[] {
  const names = new Set(basesOf(scope).flatMap((base) => namesUnder(base, row).map(({ name }) => name)));
  return [...names].flatMap((name) => fieldNamed(name, scope));
}

export function variablesOf(model: Model): Subject[] {
  const { vars } = model.journey;
  return Object.keys(vars ?? {}).map((id) =>
    typed(`vars.${id}`, model.types.variable(id), aboutEntry(['vars', id], entryOf(vars, id))),
  );
}

/** What `set` and `clear` can change. */
export function targetsIn(scope: Scope): Subject[] {
  const { model, use } = scope;
  const roots = {
    item: scope.locals.item ? undefined : rowsAround(scope)[0],
    here: use?.here,
    answers: topScope(model).base,
  };
  const answers = Object.entries(roots).flatMap(([root, base]) =>
    (base ? namesUnder(base) : []).map(({ name, slot }) =>
      typed(`${root}.${name}`, model.types.slot(slot), aboutFields(slot.fields)),
    ),
  );
  return [...variablesOf(model), ...answers];
}
