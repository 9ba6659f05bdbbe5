import { required, type ScreenInfo, type StepInfo } from '../program/outline.ts';
import { SHELL_ID } from '../program/surfaces.ts';
import type { Scope } from './places.ts';
import type { World } from './world.ts';

export function shellStep(world: World): StepInfo {
  return required(world.outline.steps, SHELL_ID);
}

export function shellScope(world: World): Scope {
  return world.places.screenScope(shellStep(world).screen);
}

/** Whether this is the current screen, an open dialog or the shell. */
export function isOnShow(world: World, { kind, id }: ScreenInfo): boolean {
  if (kind === 'screen') return id === world.store.fact('screen');
  return kind === 'shell' || world.store.fact('dialogs').includes(id);
}

export function surfacesOnShow(world: World): ScreenInfo[] {
  const ids = [SHELL_ID, world.store.fact('screen'), ...world.store.fact('dialogs')];
  return ids.flatMap((id) => world.outline.surfaces.get(id) ?? []);
}
