import type { Ports } from '../../engine/runtime/index.ts';

/** A longer delay overflows, and the timer fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

export const clock: Ports['clock'] = {
  today() {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => String(n).padStart(2, '0')).join('-');
  },
  now: () => Date.now(),
  after(ms, done) {
    const timer = setTimeout(done, Math.min(ms, LONGEST_DELAY_MS));
    return () => clearTimeout(timer);
  },
};
