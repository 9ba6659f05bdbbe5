import type { Ports } from '../../engine/runtime/index.ts';

/** A longer delay overflows, and the timer fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

const twoDigits = (n: number): string => String(n).padStart(2, '0');

export const clock: Ports['clock'] = {
  today() {
    const now = new Date();
    return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
  },
  now: () => Date.now(),
  after(ms, done) {
    const timer = setTimeout(done, Math.min(ms, LONGEST_DELAY_MS));
    return () => clearTimeout(timer);
  },
};
