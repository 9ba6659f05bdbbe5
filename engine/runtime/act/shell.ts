import { isObject, type Json } from '../../expression/json.ts';
import { figureOf, holds, optionalText } from '../model/reading.ts';
import { shellScope, shellStep } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import type { StepInfo } from '../program/outline.ts';
import { rowOf } from '../state/state.ts';
import type { Task } from '../state/task.ts';
import { wordingOf } from '../model/wording.ts';
import { logEvent } from './logging.ts';
import { allTasks, startTask } from './tasks.ts';
import { fetchToken } from './tokens.ts';

/** Once for each surface and page load, unless it fails. */
export function fetchText(world: World, step: StepInfo): void {
  const { text } = world.program;
  const { id, kind } = step.screen;
  if (!text || rowOf(world.store.state.texts, id) || !holds(world, text.when, shellScope(world))) return;
  if (allTasks(world).some((task) => task.kind === 'text' && task.screen === id)) return;
  const locals = { namespace: kind === 'shell' ? 'shell' : id };
  startTask(world, step, { kind: 'text', key: null, actions: [{ do: 'call', call: text.call }], locals });
}

export function recordText(world: World, task: Task, result: Json): void {
  world.store.setRow('texts', task.screen, isObject(result) ? result : {});
}

/** At each page load and new visit. */
export function openShell(world: World): void {
  const step = shellStep(world);
  for (const call of world.program.tokens ?? []) fetchToken(world, call);
  fetchText(world, step);
  const actions = world.program.shell?.onOpen ?? [];
  if (actions.length > 0) startTask(world, step, { kind: 'event', key: null, page: null, actions });
}

export function watchForChat(world: World): void {
  const chat = world.program.shell?.chat;
  if (!chat || !holds(world, chat.when, shellScope(world))) return;
  const [everyMs, readAfterMs] = [figureOf(world, chat.everyMs), figureOf(world, chat.readAfterMs)];
  world.effects.push({ type: 'watchChat', global: chat.global, everyMs, readAfterMs });
}

export function openChat(world: World): void {
  const global = world.program.shell?.chat?.global;
  if (global !== undefined && world.store.state.page.hasChat) world.effects.push({ type: 'openChat', global });
}

export function startConversation(world: World, id: string): void {
  const actions = world.program.shell?.chat?.onConversation ?? [];
  startTask(world, shellStep(world), { kind: 'chat', key: null, page: null, actions, locals: { value: id } });
}

export function reportCrash(world: World, message: string, stack: string): void {
  logEvent(world, 'error', 'crash', null, { message, stack });
  const wording = optionalText(world, world.program.messages?.crashed, shellScope(world));
  world.store.setFact('notice', { message: wording ?? wordingOf(world).runaway, tone: 'error' });
}
