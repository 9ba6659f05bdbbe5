import type { Kysely } from 'kysely';
import type { DeliveryHandler, Outbox } from '../backend.ts';
import type { ServerTables } from '../database/migrations.ts';
import { isDatabaseDown } from '../database/outage.ts';
import { errorMessage } from '../error-details.ts';
import type { Log } from '../log.ts';
import { LEASE_MS, leaseNext, MAX_TRIES, type Lease } from './leases.ts';

/** How many entries of one kind a copy delivers at once. Each kind has its own, so a slow receiver delays no other. */
const LANES = 4;
const PATIENCE_MS = 20_000;
const MAX_REASON_LENGTH = 500;

export interface Courier {
  handle: Outbox['handle'];
  /** Looks for work at once, if the courier has been started. */
  wake: () => void;
  start: () => void;
  /** Resolves when nothing is due and nothing is on its way. */
  deliverDue: () => Promise<void>;
  /** Takes no more entries, and resolves when those on their way have ended. */
  stop: () => Promise<void>;
  abort: () => void;
}

export function createCourier(db: Kysely<ServerTables>, now: () => Date, log: Log): Courier {
  const kinds = new Map<string, { handler: DeliveryHandler; lanes: Set<Promise<void>> }>();
  const running = new Set<AbortController>();
  let phase: 'new' | 'started' | 'stopped' = 'new';

  async function deliver(kind: string, handler: DeliveryHandler, lease: Lease): Promise<void> {
    const { id, tries } = lease;
    const controller = new AbortController();
    const deadline = setTimeout(() => controller.abort(new Error('No answer came in time.')), PATIENCE_MS).unref();
    const renewal = setInterval(
      () => void lease.renew().catch((error: unknown) => controller.abort(error)),
      LEASE_MS / 3,
    ).unref();
    running.add(controller);
    let reason: string | undefined;
    try {
      await handler(lease.payload, { id, signal: controller.signal });
    } catch (error) {
      reason = errorMessage(error).slice(0, MAX_REASON_LENGTH);
    }
    running.delete(controller);
    clearTimeout(deadline);
    clearInterval(renewal);

    if (reason === undefined) return lease.delivered();
    const outcome = tries < MAX_TRIES ? 'will be tried again' : 'was given up';
    log[tries < MAX_TRIES ? 'warn' : 'error']({ kind, id, tries, reason }, `A delivery failed and ${outcome}`);
    await lease.failed(reason);
  }

  function openLane(kind: string): void {
    const route = kinds.get(kind);
    if (!route || route.lanes.size >= LANES) return;
    const lane = runLane(kind, route.handler)
      .catch((error: unknown) => {
        // An outage would be told every second. The entry's lease runs out, and it is tried again.
        if (phase !== 'stopped' && !isDatabaseDown(error)) log.error({ err: error }, 'The outbox cannot be read');
      })
      .finally(() => route.lanes.delete(lane));
    route.lanes.add(lane);
  }

  async function runLane(kind: string, handler: DeliveryHandler): Promise<void> {
    while (phase !== 'stopped') {
      const lease = await leaseNext(db, now, kind);
      if (!lease) return;
      openLane(kind);
      await deliver(kind, handler, lease);
    }
  }

  function openLanes(): void {
    for (const kind of kinds.keys()) openLane(kind);
  }

  const lanes = (): Promise<void>[] => [...kinds.values()].flatMap((route) => [...route.lanes]);

  async function untilIdle(): Promise<void> {
    while (lanes().length > 0) await Promise.all(lanes());
  }

  return {
    handle(kind, handler) {
      if (kinds.has(kind)) throw new Error(`The outbox already has a handler for "${kind}". Choose another kind.`);
      kinds.set(kind, { handler, lanes: new Set() });
    },
    wake() {
      if (phase === 'started') openLanes();
    },
    start: () => void (phase = 'started'),
    deliverDue() {
      openLanes();
      return untilIdle();
    },
    stop() {
      phase = 'stopped';
      return untilIdle();
    },
    abort() {
      for (const controller of running) controller.abort(new Error('The server was stopping.'));
    },
  };
}
