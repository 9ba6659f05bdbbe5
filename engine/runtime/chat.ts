import type { Effect, Event } from './events.ts';
import type { Cancel, Ports } from './ports.ts';
import { quietly } from './quietly.ts';

/** The least time between two looks, whatever `config` says. */
const MIN_PAUSE_MS = 50;

/** Looks for the widget until it turns up, then for its conversation until there is one. */
export function watchChat(
  { chat, clock }: Ports,
  { global, everyMs, readAfterMs }: Extract<Effect, { type: 'watchChat' }>,
  dispatch: (event: Event) => void,
): Cancel {
  let cancel: Cancel | undefined;
  const later = (ms: number, next: () => void): void => {
    cancel = clock.after(Math.max(ms, MIN_PAUSE_MS), next);
  };

  function readConversation(): void {
    const id = quietly(() => chat?.(global)?.conversationId());
    if (typeof id === 'string' && id !== '') dispatch({ type: 'conversation', id });
    else later(readAfterMs, readConversation);
  }

  function look(): void {
    if (!quietly(() => chat?.(global))) return later(everyMs, look);
    later(readAfterMs, readConversation);
    dispatch({ type: 'chatFound' });
  }

  if (chat) look();
  return () => cancel?.();
}
