import { currentScreen, furthestScreen, isOpen } from '../model/way.ts';
import type { World } from '../model/world.ts';
import { callingOf, type Task } from '../state/task.ts';
import { wordingOf } from '../model/wording.ts';
import { advance } from './actions.ts';
import { isOrphanedTwin, nextWrite, send } from './calls.ts';
import { moveTo } from './navigation.ts';
import { searchForEarlyText } from './search.ts';
import { enterExpandedSections } from './sections.ts';
import { beginSubmit } from './submit.ts';
import { allTasks, dropTask, updateTask } from './tasks.ts';
import { heldToken } from './tokens.ts';

/** Screens whose `onEnter` lists send the visitor to each other would otherwise hang the page. */
const MAX_ROUNDS = 500;

function hasItsTurn(task: Task, tasks: readonly Task[]): boolean {
  if (task.wait?.for !== 'turn') return false;
  if (task.kind === 'change') return tasks.find(({ kind }) => kind === 'change') === task;
  // What `onEnter` is loading may show more questions.
  const isLoading = (other: Task): boolean =>
    other.kind === 'enter' && other.screen === task.screen && !!callingOf(other);
  return !tasks.some(
    (other) => other.kind === 'change' || other.kind === 'proof' || other.holdsCommit === true || isLoading(other),
  );
}

/** Wakes one task that was waiting on others, and says whether there was one. */
function wakeOne(world: World): boolean {
  const tasks = allTasks(world);
  const hasItsToken = ({ wait }: Task): boolean => wait?.for === 'token' && heldToken(world, wait.call) !== undefined;
  const sender = tasks.find(hasItsToken) ?? nextWrite(world) ?? tasks.find((task) => isOrphanedTwin(world, task));
  const calling = sender && callingOf(sender);
  const due = tasks.find((task) => hasItsTurn(task, tasks));
  if (sender && calling) send(world, sender, calling);
  else if (due?.kind === 'submit') beginSubmit(world, due);
  else if (due) updateTask(world, due, { wait: null });
  return sender !== undefined || due !== undefined;
}

/** Runs one task until it waits or ends, and says whether there was one to run. */
function runOne(world: World): boolean {
  const id = allTasks(world).find(({ wait }) => wait === null)?.id;
  if (id === undefined) return false;
  for (let task = world.store.state.tasks[id]; task?.wait === null; task = world.store.state.tasks[id]) {
    advance(world, task);
  }
  return true;
}

/** Runs whatever can run after an event, and leaves the visitor on an open screen. */
export function settle(world: World): void {
  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    if (!isOpen(world, currentScreen(world))) moveTo(world, furthestScreen(world), true);
    enterExpandedSections(world);
    if (!runOne(world) && !searchForEarlyText(world) && !wakeOne(world)) return;
  }
  for (const task of allTasks(world)) dropTask(world, task);
  world.effects = world.effects.filter(({ type }) => type !== 'navigate');
  world.effects.push({ type: 'navigate', path: currentScreen(world).screen.path, replace: true });
  world.store.setFact('notice', { message: wordingOf(world).runaway, tone: 'error' });
}
