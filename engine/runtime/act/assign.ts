import type { Read } from '../../expression/ast.ts';
import { isForbiddenName, isList, isObject, type Json, member } from '../../expression/json.ts';
import { basisOf } from '../fields/lookup.ts';
import { entryFor } from '../fields/read-field.ts';
import { fieldsNamed, type Named, resolveName } from '../model/answers.ts';
import { type FieldPlace, isPlaceOf, type Scope } from '../model/places.ts';
import { varValue } from '../model/reading.ts';
import { entryOf, MAX_ROWS, rowIds } from '../model/shown.ts';
import { isOpen } from '../model/way.ts';
import type { World } from '../model/world.ts';
import type { RepeatField } from '../program/blocks.ts';
import type { Entry } from '../state/state.ts';
import { reenterSecret } from './secrets.ts';

/** `undefined` lets the field follow its default again. */
export function writeEntry(world: World, place: FieldPlace, entry: Entry | undefined): void {
  // Removing a row that was never filled in changes no secret.
  const isChange = entry ?? entryOf(world, place) ?? world.store.row('secrets', place.key);
  world.store.setEntry(place.scope.screen.id, place.key, entry);
  world.store.setRow('rejections', place.key, undefined);
  if (place.block.sensitive && isChange) reenterSecret(world, place);
}

export function forgetRow(world: World, repeat: FieldPlace, id: string): void {
  const node = repeat.info.row;
  if (node) assignNamed(world, { node, row: world.places.rowScope(repeat, id) }, undefined);
}

function assignRows(world: World, place: FieldPlace<RepeatField>, value: Json | undefined): void {
  const node = place.info.row;
  if (!node) return;
  for (const id of rowIds(world, place)) forgetRow(world, place, id);
  const rows = isList(value) ? value.slice(0, MAX_ROWS) : [];
  const ids = rows.map((_, index) => String(index));
  writeEntry(world, place, value === undefined ? undefined : { raw: ids });
  rows.forEach((row, index) => assignNamed(world, { node, row: world.places.rowScope(place, String(index)) }, row));
}

function assignField(world: World, place: FieldPlace, value: Json | undefined): void {
  if (isPlaceOf(place, 'repeat')) {
    assignRows(world, place, value);
  } else if (value === undefined || place.block.mirrors) {
    writeEntry(world, place, undefined);
    world.store.setRow('flagged', place.key, undefined);
  } else {
    // On a closed screen the answers that a lookup mentions all read null, so its basis is taken on arrival instead.
    const hasBasis = isPlaceOf(place, 'lookup') && isOpen(world, place.scope.screen);
    writeEntry(world, place, { ...entryFor(place.block, value), ...(hasBasis && { basis: basisOf(world, place) }) });
  }
}

/** A group is filled in page order, so that a lookup is based on the answers set just before it. */
function assignNamed(world: World, named: Named, value: Json | undefined): void {
  for (const place of fieldsNamed(world, named)) assignField(world, place, value);
  for (const [name, node] of named.node.children) {
    const isGiven = isObject(value) && Object.hasOwn(value, name);
    assignNamed(world, { node, row: named.row }, isGiven ? member(value, name) : undefined);
  }
}

function withValueAt(whole: Json, [key, ...rest]: readonly string[], value: Json): Json {
  if (key === undefined) return value;
  if (isForbiddenName(key)) return whole;
  const inner = withValueAt(member(whole, key), rest, value);
  if (isList(whole)) return whole.map((item, index) => (String(index) === key ? inner : item));
  return { ...(isObject(whole) ? whole : {}), [key]: inner };
}

export function assignVar(world: World, path: readonly string[], value: Json | undefined): void {
  const [id = '', ...rest] = path;
  const inner = value === undefined ? path.reduce<Json>(member, world.program.vars) : value;
  world.store.setRow('vars', id, withValueAt(varValue(world, id), rest, inner));
}

/** Sets a variable or an answer; `undefined` puts it back to its default. No `onChange` runs. */
export function assign(world: World, target: Read, scope: Scope, value: Json | undefined): void {
  if (target.from === 'vars') {
    assignVar(world, target.path, value);
    return;
  }
  const named = resolveName(world, target, scope);
  if (named?.rest.length === 0) assignNamed(world, named, value);
}
