import { isSame } from '../../expression/json.ts';
import { faultOf } from '../fields/validity.ts';
import type { StepInfo } from '../program/outline.ts';
import { isFieldPlace, isPlaceOf, type Place } from './places.ts';
import { frozenBehind, isShown, shownQuestions } from './shown.ts';
import { isBroken } from './step-rules.ts';
import { snapshotOf } from './watches.ts';
import { isOpen } from './way.ts';
import { derived, type World } from './world.ts';

/** The step's own shown fields and, for a screen, its shown sections. */
export function questionsOf(world: World, step: StepInfo): Place[] {
  return shownQuestions(world, step.step.blocks, world.places.screenScope(step.screen));
}

/** Whether the step's latest submit succeeded, and what it watches is as it was then. */
export const isUpToDate = derived((world, step: StepInfo): boolean => {
  const submitted = world.store.row('submitted', step.id);
  return submitted !== undefined && isSame(submitted, snapshotOf(world, step));
});

export function isLost(world: World, place: Place): boolean {
  const secret = world.store.row('secrets', place.key);
  return secret !== undefined && 'lost' in secret;
}

export const isComplete = derived((world, step: StepInfo): boolean => {
  const frozen = frozenBehind(world, step.screen);
  if (frozen) return frozen.complete.includes(step.id);
  if (!world.store.row('submitted', step.id) || !isOpen(world, step.screen)) return false;
  const section = world.places.ofStep(step);
  if ((section && !isShown(world, section)) || !isUpToDate(world, step)) return false;
  if (step.step.rules?.some((rule) => isBroken(world, step, rule))) return false;
  return questionsOf(world, step).every((place) =>
    isFieldPlace(place)
      ? faultOf(world, place) === null && !(place.block.sensitive && isLost(world, place))
      : isComplete(world, place.info.step),
  );
});

function shownSections(world: World, accordion: Place): Place[] {
  if (!isPlaceOf(accordion, 'sections')) return [];
  const sections = accordion.block.blocks.map((block) => world.places.of(block, accordion.scope));
  return sections.filter((section) => isShown(world, section));
}

/** Whether an earlier section of a sequence is still incomplete. */
export function isLocked(world: World, section: Place): boolean {
  const accordion = section.parent;
  if (!accordion || !isPlaceOf(accordion, 'sections') || accordion.block.free) return false;
  const first = shownSections(world, accordion).find((each) => each === section || !isComplete(world, each.info.step));
  return first !== section;
}

/** The key of an accordion's open section: the visitor's choice while it is available, else the first incomplete. */
export const expandedSection = derived((world, accordion: Place): string | null => {
  const pinned = world.store.row('pinned', accordion.key);
  if (pinned === null) return null;
  const sections = shownSections(world, accordion);
  const chosen = sections.find((section) => section.key === pinned);
  if (chosen && !isLocked(world, chosen)) return chosen.key;
  return sections.find((section) => !isComplete(world, section.info.step))?.key ?? null;
});
