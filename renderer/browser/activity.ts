const SIGNS = ['pointerdown', 'pointermove', 'keydown', 'scroll', 'wheel', 'touchstart'];
const PAUSE_MS = 250;

/** Reports that the visitor is there, at most once in each pause. */
export function watchActivity(report: () => void, signal: AbortSignal): void {
  let reportedAt = -Infinity;

  function onSign(): void {
    const now = performance.now();
    if (now - reportedAt < PAUSE_MS) return;
    reportedAt = now;
    report();
  }

  for (const sign of SIGNS) addEventListener(sign, onSign, { capture: true, passive: true, signal });
}
