import type { Expr } from '../../expression/ast.ts';
import { SHELL_ID } from '../program/surfaces.ts';
import { rowOf } from '../state/state.ts';
import type { Scope } from './places.ts';
import { type Extras, textOf, valueOf } from './reading.ts';
import { valueNamed } from './translated.ts';
import type { World } from './world.ts';

export function hasRemoteText(world: World, scope: Scope): boolean {
  if (!world.program.text) return false;
  return [scope.screen.id, SHELL_ID].some((id) => world.store.row('texts', id) !== undefined);
}

/** What is to be shown instead of this wording: its surface's remote text, or else the shell's. */
export function remoteText(world: World, scope: Scope, wording: string): string | undefined {
  return [scope.screen.id, SHELL_ID]
    .map((id) => rowOf(world.store.row('texts', id), wording))
    .find((text): text is string => typeof text === 'string' && text !== '');
}

function rewordWithHoles(world: World, parts: (string | Expr)[], scope: Scope, extras?: Extras): string {
  const holes = parts.filter((part) => typeof part !== 'string');
  const fill = (part: string | Expr): string => (typeof part === 'string' ? part : textOf(world, part, scope, extras));
  const wording = parts.map((part) => (typeof part === 'string' ? part : `{${holes.indexOf(part)}}`)).join('');
  const reworded = remoteText(world, scope, wording);
  if (reworded === undefined) return parts.map(fill).join('');
  return reworded.replace(/\{(\d+)\}/g, (whole, position: string) => fill(holes[Number(position)] ?? whole));
}

/** Only what the journey's author wrote is reworded, never an answer or a reply. `undefined` leaves it as it is. */
export function reword(world: World, expr: Expr, scope: Scope, extras?: Extras): string | undefined {
  if (expr.op === 'literal') return typeof expr.value === 'string' ? remoteText(world, scope, expr.value) : undefined;
  if (expr.op === 'text') return rewordWithHoles(world, expr.parts, scope, extras);
  if (expr.op === 'if') {
    return reword(world, valueOf(world, expr.test, scope, extras) === true ? expr.then : expr.else, scope, extras);
  }
  const isValue = expr.op === 'read' && expr.from === 'values' && expr.path.length === 1;
  const value = isValue ? valueNamed(world, expr.path[0] ?? '') : undefined;
  return value && reword(world, value, world.places.screenScope(scope.screen));
}
