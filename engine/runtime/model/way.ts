import { required, type ScreenInfo } from '../program/outline.ts';
import type { Route } from '../program/program.ts';
import { holds } from './reading.ts';
import { isComplete } from './steps.ts';
import { isOnShow } from './surfaces.ts';
import { derived, type World } from './world.ts';

export function currentScreen(world: World): ScreenInfo {
  return required(world.outline.screens, world.store.fact('screen'));
}

/** The row of a screen's `next` that holds now. */
export function routeFrom(world: World, screen: ScreenInfo): Route | undefined {
  const scope = world.places.screenScope(screen);
  return screen.screen.next.find((route) => holds(world, route.when, scope));
}

/** The screen that this one opens, once it is open and complete. */
const leadsTo = derived((world, screen: ScreenInfo): string | null => {
  if (!isComplete(world, required(world.outline.steps, screen.id))) return null;
  const route = routeFrom(world, screen);
  return route && 'go' in route ? route.go : null;
});

/** Whether the main way, followed from the start, arrives at this screen. */
export const isReached = derived((world, screen: ScreenInfo): boolean => {
  const frozen = world.store.fact('frozen');
  if (frozen) return frozen.reached.includes(screen.id);
  if (screen.id === world.store.fact('visit').start) return true;
  return screen.before.some((from) => from.screen.main && isReached(world, from) && leadsTo(world, from) === screen.id);
});

export const isOpen = derived((world, screen: ScreenInfo): boolean => {
  if (screen.kind !== 'screen') return isOnShow(world, screen);
  const frozen = world.store.fact('frozen');
  if (frozen) return frozen.open.includes(screen.id);
  const { main, openWhen } = screen.screen;
  if (main ? isReached(world, screen) : screen.before.some((from) => leadsTo(world, from) === screen.id)) return true;
  return openWhen !== undefined && holds(world, openWhen, world.places.screenScope(screen));
});

export function isSideTrip(world: World, screen: ScreenInfo): boolean {
  return screen.screen.openWhen !== undefined && !isReached(world, screen);
}

/** The screen whose `next` opened this one. */
export function screenBefore(world: World, screen: ScreenInfo): ScreenInfo | undefined {
  const frozen = world.store.fact('frozen');
  return screen.before.findLast(
    (from) =>
      (!screen.screen.main || isReached(world, from)) &&
      (frozen ? frozen.complete.includes(from.id) : leadsTo(world, from) === screen.id),
  );
}

/** Whether `screen` is `reader` or lies on the way to it. The main way so far is on the way to every side trip. */
export function isOnWayTo(world: World, screen: ScreenInfo, reader: ScreenInfo): boolean {
  if (screen.order >= reader.order) return screen === reader;
  if (screen.screen.main) return isReached(world, screen);
  const before = reader.kind === 'screen' ? screenBefore(world, reader) : currentScreen(world);
  return before !== undefined && isOnWayTo(world, screen, before);
}

/** The first incomplete screen on the way from the start, or else the last. */
export function furthestScreen(world: World): ScreenInfo {
  let screen = required(world.outline.screens, world.store.fact('frozen')?.screen ?? world.store.fact('visit').start);
  for (let next = leadsTo(world, screen); next !== null; next = leadsTo(world, screen)) {
    screen = required(world.outline.screens, next);
  }
  return screen;
}
