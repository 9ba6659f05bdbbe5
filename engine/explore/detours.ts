import type { Expr } from '../expression/ast.ts';
import type { Json } from '../expression/json.ts';
import { valueOf } from '../runtime/model/reading.ts';
import { currentScreen, isOpen } from '../runtime/model/way.ts';
import { wordingIn } from '../runtime/wording.ts';
import { blocksOf } from '../scenario/page.ts';
import { type Pressable, pressablesIn, surfaceOf } from './controls.ts';
import { figureIn } from './figures.ts';
import { WAIT } from './pilot.ts';
import { INPUT } from './plan.ts';
import type { Rehearsal } from './rehearsal.ts';

/** Something that a visitor might do here. It is tried once for each `name`, at each of the plan's `keys`. */
export interface Detour {
  name: string;
  detour: Json;
  keys: string[];
}

/** A link that leaves is not worth it, unless it is blocked. One that waits for an answer or a reply is not blocked. */
function isWorthPressing({ world, view }: Rehearsal, { key, block }: Pressable): boolean {
  const [shown, place] = [view.block(key), world.places.at(key)];
  if (block.type !== 'link' || !('url' in block)) return true;
  const isKnown = (value: Expr): boolean => place !== undefined && (valueOf(world, value, place.scope) ?? '') !== '';
  return (
    shown?.type === 'link' &&
    shown.href === null &&
    block.url.every((part) => typeof part === 'string' || isKnown(part.value))
  );
}

function onScreen(rehearsal: Rehearsal): Detour[] {
  const { world, view, screen, at } = rehearsal;
  const [early, late] = [INPUT.early(screen), INPUT.late(screen)];
  const sections = blocksOf(view, 'in sight').flatMap((block) =>
    block.type === 'section' && block.isComplete
      ? [{ name: `reopen ${block.key}`, detour: { press: block.title }, keys: [late] }]
      : [],
  );
  const isBlank = at.steps.at(-1)?.screen !== screen;
  const trips = [...world.outline.screens.values()]
    .filter((trip) => trip.screen.openWhen && !at.state.frozen && isOpen(world, trip))
    .map((trip) => ({ name: `trip ${trip.id}`, detour: { open: trip.screen.path }, keys: [isBlank ? early : late] }));
  const scope = world.places.screenScope(currentScreen(world));
  const pauses = (world.program.shell?.idle ?? []).flatMap(({ when, afterMs }, index) =>
    !when || valueOf(world, when, scope) === true
      ? [{ name: `idle ${index}`, detour: { wait: figureIn(world, afterMs) }, keys: [isBlank ? early : late] }]
      : [],
  );
  return [...sections, ...trips, ...pauses];
}

/** The shell's controls are tried on the first screen that offers them, rather than on every one. */
export function detoursFrom(rehearsal: Rehearsal): Detour[] {
  const { world, view, awaited } = rehearsal;
  const { id, kind } = surfaceOf(world, view);
  const keys = [INPUT.early(id), INPUT.late(id)];
  const presses = pressablesIn(world, view)
    .filter((each) => isWorthPressing(rehearsal, each))
    .map((each) => ({ name: `press ${each.id}`, detour: { press: each.label }, keys }));
  const waits = awaited.length > 0 ? [{ name: `wait ${id}`, detour: WAIT, keys }] : [];
  const closing = {
    name: `close ${id}`,
    detour: { press: wordingIn(view.language()).controls.close },
    keys: [INPUT.early(id)],
  };
  return [...presses, ...waits, ...(kind === 'screen' ? onScreen(rehearsal) : [closing])];
}
