import type { Program } from '../../engine/runtime/index.ts';
import { quietly } from '../../engine/runtime/quietly.ts';
import {
  FUNNEL_META,
  MOST_FUNNEL_EVENTS,
  type FunnelBatch,
  type FunnelEvent,
} from '../../engine/runtime/service/funnel.ts';
import { SERVICE_PATH } from '../../engine/runtime/service/wire.ts';
import { catchUp, newTally, noteLeaving, talliedIn, visitIdOf, type Tally, type Watched } from './funnel-tally.ts';
import { createTabStorage } from './storage.ts';

const BATCH_MS = 3000;

export interface Funnel {
  /** Call it just before the visitor is sent to another site. */
  leave: () => void;
}

/** Reports a visit's progress to `server`, if the page asks for that. Nothing that goes wrong here reaches the visit. */
export function watchFunnel(
  program: Program,
  visit: Watched,
  server: string,
  closing: AbortSignal,
): Funnel | undefined {
  if (!document.querySelector(`meta[name="${FUNNEL_META}"][content="on"]`)) return undefined;
  return quietly(() => watch(program, visit, server, closing));
}

function watch(program: Program, visit: Watched, server: string, closing: AbortSignal): Funnel {
  const address = new URL(`${SERVICE_PATH}/funnel`, server);
  const storage = createTabStorage(program.id, address.href);
  const events: FunnelEvent[] = [];
  const stored = quietly(() => JSON.parse(storage.read() ?? '') as Tally);
  let tally = stored ?? newTally(visitIdOf(visit), program.version);
  let seenSince: number | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function emit(event: FunnelEvent): void {
    events.push(event);
    timer ??= setTimeout(send, BATCH_MS);
  }

  function keepTime(): void {
    const now = performance.now();
    tally.spentMs += now - (seenSince ?? now);
    seenSince = document.hidden ? null : now;
  }

  /** The tally is stored with each batch, so the two agree even if the tab dies. A batch that fails is not sent again. */
  function send(): void {
    clearTimeout(timer);
    timer = undefined;
    keepTime();
    storage.write(JSON.stringify(tally));
    const ageSeconds = Math.max(0, Math.round((Date.now() - tally.began) / 1000));
    while (events.length > 0) {
      const batch: FunnelBatch = { version: tally.version, ageSeconds, events: events.splice(0, MOST_FUNNEL_EVENTS) };
      fetch(address, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(batch),
        keepalive: true,
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
      }).catch(() => undefined);
    }
  }

  function look(): void {
    const id = visitIdOf(visit);
    if (id !== tally.visit) {
      send();
      tally = newTally(id, program.version);
    }
    keepTime();
    catchUp({ program, visit, tally, emit });
  }

  const unsubscribe = visit.watch(
    () => talliedIn(visit),
    () => quietly(look),
  );
  const sendQuietly = (): void => quietly(send);
  document.addEventListener('visibilitychange', sendQuietly, { signal: closing });
  addEventListener('pagehide', sendQuietly, { signal: closing });
  closing.addEventListener('abort', () => {
    unsubscribe();
    sendQuietly();
  });
  look();

  return {
    leave: () =>
      quietly(() => {
        keepTime();
        noteLeaving({ program, visit, tally, emit });
        send();
      }),
  };
}
