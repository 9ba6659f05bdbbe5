import { writeExpression } from '../../describe/expression.ts';
import type { Program, Shell } from '../../runtime/program/program.ts';
import { NO_SHELL } from '../../runtime/program/surfaces.ts';
import { asActions } from './actions.ts';
import { createItem, type Item, noteAll, type Notes } from './item.ts';
import { asCode, asCondition, asDuration, asList, figure } from './notes.ts';

type Timer = Shell['idle'][number];

const TIMER: Notes<Timer> = {
  afterMs: asDuration('actions', 'delay'),
  when: asCondition('actions', 'running'),
  actions: asActions('when it runs out'),
};

function timerItem(timer: Timer): Item {
  const id = timer.when ? writeExpression(timer.when) : 'always';
  return noteAll(timer, TIMER, createItem('timer', 'actions', `set for ${figure(timer.afterMs, ' ms')}`, id));
}

const CHAT: Notes<NonNullable<Shell['chat']>> = {
  global: asCode('actions', "chat widget's global name"),
  when: asCondition('actions', 'looking for the chat widget', 'looking for the chat widget in every case'),
  everyMs: asDuration('actions', 'pause between looks for the chat widget'),
  readAfterMs: asDuration('actions', "pause before reading a chat's id"),
  onConversation: asActions('when a chat begins'),
};

const SHELL: Notes<Shell> = {
  header: null,
  above: null,
  aside: null,
  footer: null,
  onOpen: asActions('on each page load'),
  idle: asList('idle timer', timerItem),
  chat: (chat, item) => noteAll(chat, CHAT, item),
};

export function shellItem({ shell = NO_SHELL }: Program): Item {
  return noteAll(shell, SHELL, createItem('shell', 'screens', 'the shell'));
}
