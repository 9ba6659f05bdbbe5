const PLACES = 9;
const SCALE = 1e9;

/** Rounds to 9 decimal places, and turns -0 into 0. */
export function tidyNumber(x: number): number {
  if (Number.isInteger(x) || Math.round(x * SCALE) / SCALE === x) return x + 0;
  return Number(x.toFixed(PLACES)) + 0;
}

/** Digits only, never an exponent. */
export function printNumber(x: number): string {
  if (!Number.isFinite(x)) return '';
  const tidied = tidyNumber(x);
  const text = String(tidied);
  if (!text.includes('e')) return text;
  if (Math.abs(tidied) < 1) return tidied.toFixed(PLACES).replace(/0+$/, '');
  const [digits = '', exponent] = text.split('e');
  return digits.replace('.', '').padEnd(Number(exponent) + (tidied < 0 ? 2 : 1), '0');
}

/** Drops the fraction. */
export function whole(x: number): number {
  return Math.trunc(tidyNumber(x));
}

/** Worked in decimal, because in binary `0.3 % 0.1` is almost `0.1`. */
export function remainder(a: number, b: number): number | null {
  if (!Number.isFinite(a) || !Number.isFinite(b) || tidyNumber(b) === 0) return null;
  if (Number.isInteger(a) && Number.isInteger(b)) return a % b;
  return Number(`${String(billionths(a) % billionths(b))}e-${PLACES}`);
}

function billionths(x: number): bigint {
  const [units = '', fraction = ''] = printNumber(x).split('.');
  return BigInt(units + fraction.padEnd(PLACES, '0'));
}

/** Halves go away from zero. The point is moved in decimal, because in binary `1.005 * 100` is under `100.5`. */
export function round(x: number, places: number): number {
  const tidied = tidyNumber(x);
  const kept = Math.max(whole(places), -400);
  if (kept >= PLACES) return tidied;
  const shifted = Number(`${printNumber(Math.abs(tidied))}e${kept}`);
  if (shifted > Number.MAX_SAFE_INTEGER) return tidied;
  return Math.sign(tidied) * Number(`${Math.round(shifted)}e${-kept}`);
}

/** The nearest multiple of `step` that is not below `x` (direction 1) or not above it (direction -1). */
export function roundToStep(x: number, step: number, direction: 1 | -1): number | null {
  if (tidyNumber(step) <= 0) return null;
  const tidied = tidyNumber(x);
  const steps = Math.round(tidied / step);
  const nearest = tidyNumber(steps * step);
  // In the millions, a double's own error is larger than the ninth decimal place.
  const error = Number.isInteger(step) ? 0 : Math.abs(tidied) * Number.EPSILON;
  if (Math.abs(nearest - tidied) <= error) return tidied;
  return (nearest - tidied) * direction > 0 ? nearest : tidyNumber((steps + direction) * step);
}
