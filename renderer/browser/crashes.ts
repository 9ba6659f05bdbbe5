import type { Visit } from '../../engine/runtime/index.ts';

/** Reporting an error may cause another. Passing over those that follow closely ends any such loop. */
const QUIET_MS = 1000;

export function reportCrash(send: Visit['send'], error: unknown): void {
  try {
    const isError = error instanceof Error;
    send({ type: 'crash', message: isError ? error.message : String(error), stack: (isError && error.stack) || '' });
  } catch (failure) {
    console.error(failure);
  }
}

/** Tells the engine of errors that nothing caught. */
export function watchCrashes(send: Visit['send'], signal: AbortSignal): void {
  let reportedAt = -Infinity;

  function report(error: unknown): void {
    const now = performance.now();
    if (now - reportedAt < QUIET_MS) return;
    reportedAt = now;
    reportCrash(send, error);
  }

  // An event without an error is another site's script failing, or the browser's remark on a ResizeObserver.
  function onError({ error }: { error: unknown }): void {
    if (error !== null && error !== undefined) report(error);
  }

  addEventListener('error', onError, { signal });
  addEventListener('unhandledrejection', (event) => report(event.reason), { signal });
}

/** What stopped the page may stop the view too. */
export function crashMessageOf(visit: Pick<Visit, 'view'> | null): string | null {
  try {
    return visit?.view.shell().crashMessage ?? null;
  } catch {
    return null;
  }
}
