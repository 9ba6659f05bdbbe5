import type { Place } from '../model/places.ts';
import { expandedSection, isLocked } from '../model/steps.ts';
import { currentScreen } from '../model/way.ts';
import type { World } from '../model/world.ts';
import type { StepInfo } from '../program/outline.ts';
import { rowOf } from '../state/state.ts';
import { discloseAround } from './disclose.ts';
import { fetchText } from './shell.ts';
import { allTasks, startTask } from './tasks.ts';

/** Keeps the section and `details` around a block open, even if an edit makes them complete again. */
export function pinSectionOf(world: World, place: Place): void {
  discloseAround(world, place);
  const section = world.places.ofStep(place.info.step);
  if (section?.parent && !isLocked(world, section)) world.store.setRow('pinned', section.parent.key, section.key);
}

export function toggleSection(world: World, section: Place): void {
  const accordion = section.parent;
  if (!accordion) return;
  if (expandedSection(world, accordion) === section.key) world.store.setRow('pinned', accordion.key, null);
  else pinSectionOf(world, section);
}

export function enterStep(world: World, step: StepInfo): void {
  world.store.setRow('visited', step.id, true);
  fetchText(world, step);
  const isSending = allTasks(world).some(
    ({ kind, step: id, wait }) => kind === 'enter' && id === step.id && wait && 'call' in wait && !wait.call.retry,
  );
  // A second arrival must not send a write that the first is still waiting on.
  if (step.step.onEnter.length === 0 || isSending) return;
  startTask(world, step, { kind: 'enter', key: step.section?.id ?? null, actions: step.step.onEnter });
}

/** Runs `onEnter` for each section that has just been expanded. */
export function enterExpandedSections(world: World): void {
  const screen = currentScreen(world);
  for (const { block } of screen.accordions) {
    const accordion = world.places.of(block, world.places.screenScope(screen));
    const expanded = expandedSection(world, accordion);
    if (expanded === (rowOf(world.store.state.entered, accordion.key) ?? null)) continue;
    world.store.setRow('entered', accordion.key, expanded);
    const section = expanded === null ? undefined : world.places.at(expanded);
    if (section) enterStep(world, section.info.step);
  }
}
