import type { Columns, Read } from '../../expression/ast.ts';
import { type Json, type JsonObject, member } from '../../expression/json.ts';
import { readField } from '../fields/read-field.ts';
import type { Field } from '../program/blocks.ts';
import type { AnswerNode, BlockInfo, ScreenInfo } from '../program/outline.ts';
import { rowOf } from '../state/state.ts';
import { enclosingRow, type FieldPlace, type Scope } from './places.ts';
import { frozenBehind, isShown, rowIds, rowScopes } from './shown.ts';
import { isOnWayTo, isOpen } from './way.ts';
import { derived, type World } from './world.ts';

/** A name, and the row that it lies in. */
export interface Named {
  node: AnswerNode;
  row: Scope | null;
}

export function isPresent(world: World, place: FieldPlace): boolean {
  return isOpen(world, place.scope.screen) && isShown(world, place);
}

/** A field's answer; `null` unless it is live. */
export const liveValue = derived((world, place: FieldPlace): Json => {
  if (!isPresent(world, place)) return null;
  const node = place.info.row;
  if (node) return rowScopes(world, place).map((row) => groupValue(world, { node, row }, row.screen));
  const frozen = frozenBehind(world, place.scope.screen);
  return frozen ? (rowOf(frozen.answers, place.key) ?? null) : readField(world, place).value;
});

/** What a field reads as when it is not live. */
export function unanswered(field: Field): Json {
  if (field.type === 'checkbox') return false;
  return ['checkboxes', 'quantities', 'file', 'repeat'].includes(field.type) ? [] : null;
}

function placeOf(world: World, info: BlockInfo<Field>, row: Scope | null): FieldPlace {
  return world.places.of(info.block, row ?? world.places.screenScope(info.step.screen));
}

export function fieldsNamed(world: World, { node, row }: Named): FieldPlace[] {
  return node.fields.map((info) => placeOf(world, info, row));
}

/** Of the fields that share a name, the one that is being asked. Those on later screens cannot be what is meant. */
export function presentField(world: World, named: Named, reader: ScreenInfo): FieldPlace | undefined {
  const places = fieldsNamed(world, named);
  const isLater = ({ scope: { screen } }: FieldPlace): boolean => screen.screen.main && screen.order > reader.order;
  return places.find((place) => (places.length === 1 || !isLater(place)) && isPresent(world, place));
}

/** What a name adds to its group as a whole: nothing if it is sensitive, not live, or off the way to the reader. */
export function contribution(world: World, named: Named, reader: ScreenInfo): Json {
  const place = fieldsNamed(world, named).find(
    (each) => !each.block.sensitive && isOnWayTo(world, each.scope.screen, reader) && isPresent(world, each),
  );
  return place ? liveValue(world, place) : null;
}

function groupValue(world: World, { node, row }: Named, reader: ScreenInfo): JsonObject {
  const group: Record<string, Json> = {};
  for (const [name, child] of node.children) {
    const field = child.fields[0]?.block;
    const named = { node: child, row };
    const value = field ? contribution(world, named, reader) : groupValue(world, named, reader);
    const isAbsent = field ? value === null : Object.keys(value ?? {}).length === 0;
    // A checkbox that is not live is left out of what is sent, yet `row.box` must still read false.
    if (!isAbsent) group[name] = value;
    else if (field && unanswered(field) !== null) Object.defineProperty(group, name, { value: unanswered(field) });
  }
  return group;
}

/** Follows a path as far as one field or group, entering a repeat's row where the path gives its number. */
export function resolveName(world: World, read: Read, scope: Scope): (Named & { rest: string[] }) | undefined {
  const start = read.row === undefined ? null : enclosingRow(scope, read.row);
  if (start === undefined) return undefined;
  let named: Named = { node: start?.row?.of.info.row ?? world.outline.answers, row: start };
  for (const [position, segment] of read.path.entries()) {
    const field = named.node.fields[0];
    if (field?.row && /^\d+$/.test(segment)) {
      const repeat = presentField(world, named, scope.screen) ?? placeOf(world, field, named.row);
      const id = rowIds(world, repeat)[Number(segment)];
      if (id === undefined || !repeat.info.row) return undefined;
      named = { node: repeat.info.row, row: world.places.rowScope(repeat, id) };
    } else if (field) {
      return { ...named, rest: read.path.slice(position) };
    } else {
      const node = named.node.children.get(segment);
      if (!node) return undefined;
      named = { node, row: named.row };
    }
  }
  return { ...named, rest: [] };
}

/** The answer or group that a name stands for. */
export function namedValue(world: World, named: Named, reader: ScreenInfo): Json {
  const field = named.node.fields[0]?.block;
  if (field) {
    const place = presentField(world, named, reader);
    return place ? liveValue(world, place) : unanswered(field);
  }
  const group = groupValue(world, named, reader);
  return named.node.path.length > 0 && Object.keys(group).length === 0 ? null : group;
}

function columnsOf(world: World, { node, row }: Named, reader: ScreenInfo, columns: Columns): JsonObject {
  const values = Object.entries(columns).flatMap(([name, inner]): [string, Json][] => {
    const child = node.children.get(name);
    if (!child) return [];
    const named = { node: child, row };
    if (typeof inner === 'string') return [[name, namedValue(world, named, reader)]];
    return [[name, (child.fields.length > 0 ? narrowRows : columnsOf)(world, named, reader, inner)]];
  });
  return Object.fromEntries(values);
}

// One read may be made from every row, so its rows are kept rather than built each time.
const rowBuilders = new WeakMap<Columns, (world: World, place: FieldPlace) => Json>();

/** A repeat's rows with only some columns, so that a field in a row can depend on the others. */
function narrowRows(world: World, named: Named, reader: ScreenInfo, columns: Columns): Json {
  const build =
    rowBuilders.get(columns) ??
    derived((now, place: FieldPlace): Json => {
      const node = place.info.row;
      return node ? rowScopes(now, place).map((row) => columnsOf(now, { node, row }, row.screen, columns)) : [];
    });
  rowBuilders.set(columns, build);
  const repeat = presentField(world, named, reader);
  return repeat ? build(world, repeat) : [];
}

export function readAnswer(world: World, read: Read, scope: Scope): Json {
  const named = resolveName(world, read, scope);
  if (!named) return null;
  if (read.columns) return narrowRows(world, named, scope.screen, read.columns);
  if (named.rest[0] === 'length' && named.node.fields[0]?.row) {
    // Counted without reading the rows, so that a field in a row can depend on how many there are.
    const repeat = presentField(world, named, scope.screen);
    return named.rest.length > 1 ? null : repeat ? rowIds(world, repeat).length : 0;
  }
  return named.rest.reduce<Json>(member, namedValue(world, named, scope.screen));
}

/** The answer's name with row numbers, as in `rows.0.name`. */
export function fullName(world: World, { block, scope: { row } }: FieldPlace): string {
  const name = block.name.join('.');
  const repeat = row && world.places.fieldAt(row.of.key);
  return repeat ? `${fullName(world, repeat)}.${rowIds(world, repeat).indexOf(row.id)}.${name}` : name;
}
