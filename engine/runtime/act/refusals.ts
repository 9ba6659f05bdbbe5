import { isList, type Json, member } from '../../expression/json.ts';
import type { FieldPlace } from '../model/places.ts';
import { isOpen } from '../model/way.ts';
import { wordingOf } from '../model/wording.ts';
import type { World } from '../model/world.ts';
import type { Call } from '../program/actions.ts';
import type { StepInfo } from '../program/outline.ts';
import { JOURNEY_CHANGED } from '../service/wire.ts';
import type { Task } from '../state/task.ts';
import { endTask } from './endings.ts';
import type { Failure } from './failures.ts';
import { goTo } from './navigation.ts';
import { findField, focusProblems, stayOnStep } from './problems.ts';
import { pinSectionOf } from './sections.ts';
import { contextOf, isOnScreen, stepOf } from './tasks.ts';

interface Problem {
  message: string;
  step: StepInfo;
  place: FieldPlace | undefined;
  call: Json;
}

/** One that this page cannot place belongs to the step that was storing. */
function problemOf(world: World, task: Task, error: Json): Problem {
  const [message, name, id] = [member(error, 'message'), member(error, 'field'), member(error, 'step')];
  const place = typeof name === 'string' ? findField(world, contextOf(world, task)[0], { name }) : undefined;
  const named = typeof id === 'string' && name === null ? world.outline.steps.get(id) : undefined;
  const step = place?.info.step ?? (named && isOpen(world, named.screen) ? named : stepOf(world, task));
  const wording = typeof message === 'string' ? message : wordingOf(world).server.refused;
  return { message: wording, step, place, call: member(error, 'call') };
}

function forgetResults(world: World, { step, call }: Problem): void {
  world.store.setRow('submitted', step.id, undefined);
  for (const slot of Object.keys(world.store.state.results)) {
    if (slot.split('@')[0] === call) world.store.setRow('results', slot, undefined);
  }
}

/** Takes the visitor to the first screen with a problem, from which a submit leads back. */
function showProblems(world: World, task: Task, problems: Problem[]): void {
  const [first] = problems.toSorted((a, b) => a.step.rank - b.step.rank);
  if (!first) return;
  const { screen } = first.step;
  for (const problem of problems) if (problem.call !== null) forgetResults(world, problem);
  goTo(world, screen);
  if (screen.id !== task.screen) world.store.setFact('returnTo', task.screen);
  for (const { message, step, place } of problems.filter((each) => each.step.screen === screen).reverse()) {
    // It blocks nothing, since the fault may be put right in another answer, and the server checks again.
    if (place) world.store.setRow('rejections', place.key, { message });
    else stayOnStep(world, step, message);
    const opened = place ?? world.places.ofStep(step);
    if (opened) pinSectionOf(world, opened);
  }
  focusProblems(world, first.place);
}

/** Whether the server and this page differ on what is asked, which no answer that is given here could put right. */
function isAskedOtherwise(world: World, task: Task, error: Json): boolean {
  const [name, id] = [member(error, 'field'), member(error, 'step')];
  const isAskedHere = problemOf(world, task, error).place !== undefined;
  // An error without a step is about an answer that the server did not ask for.
  if (typeof id !== 'string') return isAskedHere;
  if (typeof name === 'string') return !isAskedHere;
  const step = world.outline.steps.get(id);
  return !step || !isOpen(world, step.screen);
}

/** A release that loses no answers need not raise the version. */
function isFromLaterRelease(world: World, task: Task, version: Json, errors: readonly Json[]): boolean {
  if (version === world.program.version) return errors.some((error) => isAskedOtherwise(world, task, error));
  return typeof version === 'number' && version > world.program.version;
}

/** Deals with the server's refusal of a submit, and says whether the failure was one. */
export function answerRefusal(world: World, task: Task, { service, relay }: Call, { body }: Failure): boolean {
  if (task.kind !== 'submit' || !isOnScreen(world, task)) return false;
  const [errors, version] = [member(body, 'errors'), member(body, 'version')];
  const isRefusal = service?.kind === 'store' && isList(errors) && errors.length > 0;
  const isOutdated = isRefusal
    ? isFromLaterRelease(world, task, version, errors)
    : relay !== undefined && member(body, 'code') === JOURNEY_CHANGED;
  if (!isRefusal && !isOutdated) return false;
  const problems = isRefusal ? errors.map((error) => problemOf(world, task, error)) : [];
  endTask(world, task, 'stopped');
  if (isOutdated) {
    stayOnStep(world, stepOf(world, task), wordingOf(world).server.outdated);
    world.effects.push({ type: 'reload' });
  } else showProblems(world, task, problems);
  return true;
}
