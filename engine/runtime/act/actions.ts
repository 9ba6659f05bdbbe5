import { print, tidy } from '../../expression/evaluate/index.ts';
import { figureOf, holds, textOf, valueOf } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import type { Action } from '../program/actions.ts';
import { required } from '../program/outline.ts';
import type { Task } from '../state/task.ts';
import { assign } from './assign.ts';
import { startCall } from './calls.ts';
import { openOrClose } from './dialogs.ts';
import { cancelWaitingSubmit, endTask } from './endings.ts';
import { logEvent } from './logging.ts';
import { goTo, leave, reveal } from './navigation.ts';
import { findField, showFailure, showNotice, stay } from './problems.ts';
import { changeOnBehalf, isOvertaken, needsVoidedResult, noteReads } from './progress.ts';
import { openChat } from './shell.ts';
import { requestSubmit, tellOfEditMeanwhile } from './submit.ts';
import { contextOf, isOnScreen, startTask, startTimer, stepActedOn, stepOf, updateTask } from './tasks.ts';

function stop(world: World, task: Task): void {
  if (task.kind === 'change') cancelWaitingSubmit(world);
  endTask(world, task, 'stopped');
}

/** These act on the page, so they do nothing once the visitor has moved to another screen. */
function actOnScreen(world: World, task: Task, action: Action): void {
  const [scope, extras] = contextOf(world, task);
  // Back must not lead to a screen that moves on by itself.
  const isAutomatic = task.kind === 'enter' && task.key === null && task.screen === task.page;
  if (action.do === 'go') goTo(world, required(world.outline.screens, action.screen), isAutomatic);
  if (action.do === 'leave') leave(world, action.url, scope, extras);
  if (action.do === 'restart') world.effects.push({ type: 'restart', ...(isAutomatic && { replace: true }) });
  if (action.do === 'open' || action.do === 'close')
    openOrClose(world, action.target, action.do === 'open', task.kind === 'press');
  if (action.do === 'chat') openChat(world);
  if (action.do === 'print') world.effects.push({ type: 'print' });
  if (action.do === 'focus') {
    const place = findField(world, scope, action.field);
    if (place) reveal(world, place);
  }
  // A submit waits for every `onChange`, so one of those cannot wait for it in turn.
  if (action.do === 'submit' && requestSubmit(world, stepActedOn(world, task), isAutomatic) && task.kind !== 'change') {
    updateTask(world, task, { wait: { for: 'submit' } });
  }
}

function runInBackground(world: World, task: Task, actions: Action[]): void {
  const { key, locals, page } = task;
  startTask(world, stepOf(world, task), { kind: 'background', key, locals, page, actions });
}

function run(world: World, task: Task, { actions, value, background }: Extract<Action, { do: 'run' }>): void {
  const locals = value ? { ...task.locals, value: valueOf(world, value, ...contextOf(world, task)) } : task.locals;
  if (background) return runInBackground(world, { ...task, locals }, actions);
  // An empty list hands the rest of the task its own `value` back.
  const own: Action = { do: 'run', actions: [], value: { op: 'literal', value: task.locals.value ?? null } };
  const afterwards = value && actions.length > 0 ? [own] : [];
  updateTask(world, task, { locals, actions: [...actions, ...afterwards, ...task.actions] });
}

function log(world: World, task: Task, action: Extract<Action, { do: 'log' }>): void {
  const context = contextOf(world, task);
  const event = print(valueOf(world, action.event, ...context));
  const data = action.data ? tidy(valueOf(world, action.data, ...context)) : null;
  world.effects.push({ type: 'log', event, data });
  const id = logEvent(world, 'action', event, stepOf(world, task), { data });
  if (action.awaited && id !== undefined) updateTask(world, task, { wait: { for: 'log', id } });
}

function perform(world: World, task: Task, action: Action): void {
  const context = contextOf(world, task);
  const [scope] = context;
  switch (action.do) {
    case 'call':
      if (!action.background) return startCall(world, task, action.call, action.optional);
      return runInBackground(world, task, [
        { do: 'call', call: action.call, ...(action.optional && { optional: true }) },
      ]);
    case 'run':
      return run(world, task, action);
    case 'first': {
      const chosen = action.actions.find((each) => {
        noteReads(world, task, each.mentions);
        return holds(world, each.when, ...context);
      });
      if (chosen) perform(world, task, chosen);
      return;
    }
    case 'set':
    case 'clear': {
      const value = action.do === 'set' ? valueOf(world, action.to, ...context) : undefined;
      return changeOnBehalf(world, task, () => assign(world, action.target, scope, value));
    }
    case 'stay':
      // A verdict on answers that have since been edited would blame the wrong ones.
      if (isOvertaken(world, task)) tellOfEditMeanwhile(world, task);
      else stay(world, task, textOf(world, action.message, ...context), action.field);
      return stop(world, task);
    case 'notify': {
      const message = textOf(world, action.message, ...context);
      if (task.hasFailed && action.tone === 'error') return showFailure(world, task, message);
      return showNotice(world, task, { message, tone: action.tone });
    }
    case 'log':
      return log(world, task, action);
    case 'wait': {
      const id = startTimer(world, figureOf(world, action.ms, ...context));
      updateTask(world, task, { wait: { for: 'timer', id } });
      return;
    }
    default:
      if (isOnScreen(world, task)) actOnScreen(world, task, action);
      if (action.do === 'leave' || action.do === 'restart') stop(world, task);
  }
}

/** Runs a task's next action, or ends it if there is none. */
export function advance(world: World, task: Task): void {
  const [action, ...actions] = task.actions;
  if (!action) {
    endTask(world, task, 'done');
    return;
  }
  const choices = action.do === 'first' ? action.actions : [];
  if ([action, ...choices].some(({ mentions }) => needsVoidedResult(world, task, mentions))) {
    tellOfEditMeanwhile(world, task);
    endTask(world, task, 'stopped');
    return;
  }
  noteReads(world, task, action.mentions);
  const updated = updateTask(world, task, { actions });
  if (holds(world, action.when, ...contextOf(world, task))) perform(world, updated, action);
}
