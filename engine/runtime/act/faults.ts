import { faultOf } from '../fields/validity.ts';
import { type FieldPlace, isFieldPlace, type Place } from '../model/places.ts';
import { figureOf, textOf } from '../model/reading.ts';
import { isShown, shownFields } from '../model/shown.ts';
import { isBroken } from '../model/step-rules.ts';
import { isComplete, questionsOf } from '../model/steps.ts';
import type { World } from '../model/world.ts';
import type { StepInfo } from '../program/outline.ts';
import type { StepRule } from '../program/program.ts';
import { wordingOf } from '../model/wording.ts';
import { discloseAround } from './disclose.ts';
import { reveal } from './navigation.ts';
import { findField, focusProblems, stayOnStep } from './problems.ts';
import { pinSectionOf } from './sections.ts';
import { setAlarm } from './timers.ts';

const liesIn = (place: Place | null, outer: Place): boolean =>
  place !== null && (place === outer || liesIn(place.parent, outer));

/** Gives those that are invalid, with whatever hid them opened. Of `details` that exclude each other, the first wins. */
function flagFields(world: World, fields: readonly FieldPlace[]): FieldPlace[] {
  const faulty = fields.filter((place) => faultOf(world, place) !== null);
  for (const place of fields) world.store.setRow('flagged', place.key, faulty.includes(place) || undefined);
  for (const place of [...faulty].reverse()) discloseAround(world, place);
  return faulty;
}

function targetOf(world: World, step: StepInfo, { focus }: StepRule): Place | undefined {
  if (!focus) return undefined;
  const scope = world.places.screenScope(step.screen);
  const place = 'block' in focus ? world.places.at(focus.block) : findField(world, scope, focus);
  return place?.scope.screen === step.screen && isShown(world, place) ? place : undefined;
}

function flagRule(world: World, step: StepInfo): boolean {
  const rules = step.step.rules ?? [];
  const rule = rules.find((each) => isBroken(world, step, each));
  if (!rule) return false;
  const target = targetOf(world, step, rule);
  world.store.setRow('ruleFaults', target?.key ?? step.id, { step: step.id, rule: rules.indexOf(rule), isFresh: true });
  const delay = figureOf(world, rule.afterMs ?? 0);
  if (target) {
    flagFields(
      world,
      shownFields(world, step.screen).filter((place) => liesIn(place, target)),
    );
    pinSectionOf(world, target);
  }
  if (target && delay > 0) setAlarm(world, 'focus', target.key, delay);
  if (target && delay === 0) reveal(world, target);
  else focusProblems(world);
  return true;
}

/** From now on, a rule's message shows only while the rule is broken. */
export function ageRuleFaults(world: World): void {
  for (const [key, fault] of Object.entries(world.store.state.ruleFaults)) {
    if (fault.isFresh) world.store.setRow('ruleFaults', key, { ...fault, isFresh: false });
  }
}

/** Shows what keeps a step from being submitted, and says whether there is anything. */
export function flagFaults(world: World, step: StepInfo): boolean {
  if (flagRule(world, step)) return true;
  const questions = questionsOf(world, step);
  const [first] = flagFields(world, questions.filter(isFieldPlace));
  const section = questions.find((place) => !isFieldPlace(place) && !isComplete(world, place.info.step));
  if (section) flagSection(world, section);
  if (first) focusProblems(world, first);
  return first !== undefined || section !== undefined;
}

function flagSection(world: World, section: Place): void {
  const { step } = section.info;
  pinSectionOf(world, section);
  if (flagFaults(world, step)) return;
  stayOnStep(world, step, wordingOf(world).finishSection(textOf(world, step.step.title, section.scope)));
  focusProblems(world);
}
