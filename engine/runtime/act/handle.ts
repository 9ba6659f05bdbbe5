import type { Event, VisitorEvent } from '../events.ts';
import { isDisclosure } from '../model/disclosed.ts';
import { isFieldPlace, isPlaceOf, type Place } from '../model/places.ts';
import { isShown } from '../model/shown.ts';
import { isOnShow } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import { restartIdleTimers, ring } from './alarms.ts';
import { press } from './buttons.ts';
import { send } from './calls.ts';
import { dismissDialog } from './dialogs.ts';
import { disclose } from './disclose.ts';
import { addRow, choose, commit, commitAll, edit, input, removeRow } from './edits.ts';
import { ageRuleFaults } from './faults.ts';
import { changeAnswer, goTo, reveal } from './navigation.ts';
import { open, restart } from './opening.ts';
import { receive } from './replies.ts';
import { retrySearches, searchNow } from './search.ts';
import { enterStep, toggleSection } from './sections.ts';
import { reportCrash, startConversation } from './shell.ts';
import { requestSubmit } from './submit.ts';
import { allTasks, updateTask } from './tasks.ts';
import { clearAlarms } from './timers.ts';
import { attach, detach, finishUpload } from './uploads.ts';

/** What the visitor did on purpose. Dismissing a dialog is left out, so that an idle timer rests after its own. */
const DEEDS: readonly Event['type'][] = [
  'input',
  'choose',
  'attach',
  'detach',
  'addRow',
  'removeRow',
  'press',
  'toggle',
  'disclose',
  'reveal',
  'submit',
  'go',
  'change',
  'retry',
  'dismiss',
  'open',
];

/** An event may name a block that has gone since it was drawn. */
function blockOnScreen(world: World, key: string): Place | undefined {
  const place = world.places.at(key);
  return place && isOnShow(world, place.scope.screen) && isShown(world, place) ? place : undefined;
}

function handleOnBlock(world: World, event: Extract<VisitorEvent, { key: string }>): void {
  const place = blockOnScreen(world, event.key);
  if (!place) return;
  if (event.type === 'press') press(world, place, event.item);
  if (event.type === 'disclose' && isDisclosure(place)) disclose(world, place, event.open);
  if (event.type === 'reveal') reveal(world, place);
  if (event.type === 'toggle' && place.block.type === 'section') toggleSection(world, place);
  if (event.type === 'input' && isFieldPlace(place)) input(world, place, event.value);
  if (event.type === 'commit' && isFieldPlace(place)) commit(world, place);
  if (event.type === 'browse' && isPlaceOf(place, 'lookup')) searchNow(world, place);
  if (event.type === 'choose' && isPlaceOf(place, 'lookup')) choose(world, place, event.value);
  if (event.type === 'attach' && isPlaceOf(place, 'file')) attach(world, place, event.files);
  if (event.type === 'detach' && isPlaceOf(place, 'file')) detach(world, place, event.ref);
  if (event.type === 'addRow' && isPlaceOf(place, 'repeat')) addRow(world, place);
  if (event.type === 'removeRow' && isPlaceOf(place, 'repeat')) removeRow(world, place, event.row);
}

function retry(world: World): void {
  const again = world.store.state.notice?.retry;
  world.store.setFact('notice', null);
  if (!again) return;
  if ('step' in again) {
    const step = world.outline.steps.get(again.step);
    if (step && again.kind === 'submit') requestSubmit(world, step);
    else if (step) enterStep(world, step);
  } else if (again.kind === 'change') {
    const place = blockOnScreen(world, again.key);
    if (place && isFieldPlace(place)) edit(world, place, again.entry);
  } else if (again.kind === 'press') {
    handleOnBlock(world, { type: 'press', key: again.key, ...(again.item !== undefined && { item: again.item }) });
  } else {
    retrySearches(world);
  }
}

function wake(world: World, timer: number): void {
  const task = allTasks(world).find(({ wait }) => wait && 'id' in wait && wait.id === timer);
  if (task?.wait?.for === 'retry') send(world, task, task.wait);
  else if (task?.wait?.for === 'timer') updateTask(world, task, { wait: null });
  else ring(world, timer);
}

function leaveScreen(world: World): void {
  commitAll(world);
  world.store.setFact('notice', null);
  world.store.setFact('returnTo', null);
}

function noteActivity(world: World, event: Event): void {
  const isDeed = DEEDS.includes(event.type);
  if (isDeed || event.type === 'activity') restartIdleTimers(world);
  // The page itself closes a panel that hides what a rule points at.
  if (!isDeed || (event.type === 'disclose' && !event.open)) return;
  // A visitor who has found their own way must not have the focus taken from them.
  clearAlarms(world, 'focus');
  ageRuleFaults(world);
}

export function handle(world: World, event: Exclude<Event, { type: 'language' }>): void {
  noteActivity(world, event);
  switch (event.type) {
    case 'activity':
      return;
    case 'close':
      return dismissDialog(world);
    case 'crash':
      return reportCrash(world, event.message, event.stack);
    case 'chatFound':
      return world.store.setFact('page', { ...world.store.state.page, hasChat: true });
    case 'conversation':
      return startConversation(world, event.id);
    case 'open':
      return open(world, event);
    case 'restart':
      return restart(world, event.visitId, event.replace === true);
    case 'reply':
      return receive(world, event.request, event.outcome);
    case 'uploaded':
      return finishUpload(world, event);
    case 'timer':
      return wake(world, event.timer);
    case 'newDay':
      return world.store.setFact('today', event.today);
    case 'dismiss':
      return world.store.setFact('notice', null);
    case 'retry':
      return retry(world);
    case 'submit': {
      const step = world.outline.steps.get(event.step ?? world.store.state.dialogs.at(-1) ?? world.store.state.screen);
      if (step) requestSubmit(world, step);
      return;
    }
    case 'go': {
      const screen = world.outline.screens.get(event.screen);
      leaveScreen(world);
      if (screen) goTo(world, screen);
      return;
    }
    case 'change': {
      const place = world.places.fieldAt(event.key);
      leaveScreen(world);
      if (place) changeAnswer(world, place);
      return;
    }
    default:
      return handleOnBlock(world, event);
  }
}
