import { isSame } from '../../expression/json.ts';
import { faultOf } from '../fields/validity.ts';
import { isPresent } from '../model/answers.ts';
import type { Place } from '../model/places.ts';
import { holds, textOf } from '../model/reading.ts';
import { isShown } from '../model/shown.ts';
import { expandedSection, isComplete, isLocked, isLost, isUpToDate, questionsOf } from '../model/steps.ts';
import { isOnShow } from '../model/surfaces.ts';
import { snapshotOf } from '../model/watches.ts';
import { isOpen, isSideTrip, routeFrom } from '../model/way.ts';
import type { World } from '../model/world.ts';
import { required, type StepInfo } from '../program/outline.ts';
import type { Task } from '../state/task.ts';
import { wordingOf } from '../model/wording.ts';
import { closeDialog } from './dialogs.ts';
import { commitAll } from './edits.ts';
import { endTask } from './endings.ts';
import { flagFaults } from './faults.ts';
import { goOnTo, leave } from './navigation.ts';
import { focusProblems, stay } from './problems.ts';
import { isOvertaken } from './progress.ts';
import { askForSecretsAgain, wipeSentSecrets } from './secrets.ts';
import { pinSectionOf } from './sections.ts';
import { allTasks, isOnScreen, startTask, stepOf, updateTask } from './tasks.ts';

/** Queues a submit behind the `onChange` lists, and says whether it did. */
export function requestSubmit(world: World, step: StepInfo, isAutomatic = false): boolean {
  if (step.screen.kind === 'shell' || !isOnShow(world, step.screen)) return false;
  if (allTasks(world).some(({ kind }) => kind === 'submit')) return false;
  if (!holds(world, step.step.submitWhen, world.places.screenScope(step.screen))) return false;
  const section = world.places.ofStep(step);
  if (section && (!isShown(world, section) || isLocked(world, section))) return false;
  if (section) pinSectionOf(world, section);
  world.store.setFact('notice', null);
  commitAll(world);
  startTask(world, step, {
    kind: 'submit',
    key: section?.key ?? null,
    actions: [],
    wait: { for: 'turn' },
    ...(isAutomatic && { replacesHistory: true }),
  });
  return true;
}

/** A `stay` on a field blocks its step until that field, or something else that was sent with it, changes. */
function clearOutdatedMessages(world: World, step: StepInfo): void {
  world.store.clearTable('stays');
  world.store.clearTable('ruleFaults');
  for (const [key, { of, owner }] of Object.entries(world.store.state.rejections)) {
    const isOutdated = owner?.step === step.id && !isSame(owner.watched, snapshotOf(world, step));
    if (!of || isOutdated) world.store.setRow('rejections', key, undefined);
  }
}

/** Says whether the step cannot run, for want of sensitive answers that it wiped when it last ran. */
function lacksSecrets(world: World, step: StepInfo): boolean {
  const wiped = askForSecretsAgain(world, step);
  const wanted = wiped.filter((place) => isPresent(world, place));
  for (const place of wanted) world.store.setRow('flagged', place.key, true);
  if (wanted[0]) pinSectionOf(world, wanted[0]);
  const isBlocked = wanted.some((place) => place.info.step !== step || faultOf(world, place) !== null);
  if (isBlocked) focusProblems(world, wanted[0]);
  return isBlocked;
}

/** Starts a submit whose turn has come. */
export function beginSubmit(world: World, task: Task): void {
  const step = stepOf(world, task);
  if (!isOnScreen(world, task)) {
    endTask(world, task, 'stopped');
    return;
  }
  clearOutdatedMessages(world, step);
  const alwaysRuns = step.screen.kind === 'dialog' || (!step.section && isSideTrip(world, step.screen));
  const mustRun = alwaysRuns || !isUpToDate(world, step);
  if (flagFaults(world, step) || (mustRun && lacksSecrets(world, step))) {
    endTask(world, task, 'stopped');
    return;
  }
  // An optional sensitive answer that was lost has now been offered again, and declined.
  for (const place of questionsOf(world, step)) {
    if (isLost(world, place)) world.store.setRow('secrets', place.key, undefined);
  }
  const watched = snapshotOf(world, step);
  const progress = { atStart: watched, asRead: watched, readKeys: [], isTorn: false };
  if (mustRun) world.store.setRow('submitted', step.id, undefined);
  updateTask(world, task, mustRun ? { wait: null, actions: step.step.submit, progress } : { wait: null });
}

function moveToNextSection(world: World, section: Place): void {
  const accordion = section.parent;
  if (!accordion) return;
  world.store.setRow('pinned', accordion.key, undefined);
  world.effects.push({ type: 'focus', target: { key: expandedSection(world, accordion) ?? section.key } });
}

/** Follows a complete screen's `next`, and says whether that was a success. */
function followRoute(world: World, task: Task): boolean {
  const step = stepOf(world, task);
  const scope = world.places.screenScope(step.screen);
  const route = routeFrom(world, step.screen);
  if (!route) return true;
  if ('go' in route) {
    const target = required(world.outline.screens, route.go);
    // A visitor who went back while an order was being placed must still learn that it was.
    if (isOnScreen(world, task) || (target.screen.final && isOpen(world, target)))
      goOnTo(world, target, task.replacesHistory === true);
    return true;
  }
  if (isOnScreen(world, task)) {
    if ('leave' in route) leave(world, route.leave, scope);
    else
      stay(
        world,
        task,
        textOf(world, route.stay, scope),
        route.field === undefined ? undefined : { name: route.field },
      );
  }
  world.store.setRow('submitted', step.id, undefined);
  return false;
}

export function tellOfEditMeanwhile(world: World, task: Task): void {
  if (isOnScreen(world, task))
    world.store.setFact('notice', { message: wordingOf(world).changedMeanwhile, tone: 'info' });
}

/** Records a submit whose actions all succeeded, moves on if the step is complete, and says whether it did. */
export function finishSubmit(world: World, task: Task): boolean {
  const step = stepOf(world, task);
  const { progress } = task;
  if (progress && !progress.isTorn) world.store.setRow('submitted', step.id, progress.asRead);
  const route = step.section ? undefined : routeFrom(world, step.screen);
  if (progress && !progress.isTorn && (!route || 'go' in route)) wipeSentSecrets(world, step);
  if (progress?.isTorn || isOvertaken(world, task)) {
    tellOfEditMeanwhile(world, task);
    return false;
  }
  if (!isComplete(world, step)) {
    if (isOnScreen(world, task)) flagFaults(world, step);
    return false;
  }
  if (step.screen.kind === 'dialog') {
    closeDialog(world, step.screen);
    return true;
  }
  const section = world.places.ofStep(step);
  if (!section) return followRoute(world, task);
  if (isOnScreen(world, task)) moveToNextSection(world, section);
  return true;
}
