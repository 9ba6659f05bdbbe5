import type { FastifyInstance } from 'fastify';
import { HEALTH, READY } from './api-paths.ts';
import { DATABASE_DOWN } from './error-replies.ts';
import { RequestError } from './request-error.ts';

const PATIENCE_MS = 2000;

export interface Condition {
  isStopping: () => boolean;
  /** Rejects, or gives `false`, while the database cannot be reached. Absent if there is none. */
  ping?: () => Promise<unknown>;
}

/** `health` says that the process answers, and `ready` that it should be sent visitors. */
export function addProbes(app: FastifyInstance, { isStopping, ping }: Condition): void {
  // Probes share one query, as the rate limit does not hold them back.
  let asking: Promise<boolean> | undefined;

  function reachesDatabase(): Promise<boolean> {
    if (!ping) return Promise.resolve(true);
    asking ??= new Promise<boolean>((resolve) => {
      setTimeout(resolve, PATIENCE_MS, false).unref();
      ping().then(
        (answer) => resolve(answer !== false),
        () => resolve(false),
      );
    }).finally(() => (asking = undefined));
    return asking;
  }

  app.get(HEALTH, () => ({ status: 'ok' }));
  app.get(READY, async () => {
    if (isStopping()) throw new RequestError(503, 'SHUTTING_DOWN', 'This copy of the server is shutting down.');
    if (!(await reachesDatabase())) throw new RequestError(503, DATABASE_DOWN.code, DATABASE_DOWN.message);
    return { status: 'ready' };
  });
}
