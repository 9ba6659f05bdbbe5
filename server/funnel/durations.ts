/** The upper ends, in seconds, of the spans that times are counted in. Stored counts name them, so they never change. */
const SPANS = [1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 450, 600, 900, 1800, 3600];
const LONGEST = 3600;

export const spanOf = (seconds: number): number => SPANS.find((end) => seconds <= end) ?? LONGEST;

/** The time within which `share` of the stays fell, from how many there are in each span. */
export function secondsAt(share: number, stays: ReadonlyMap<number, number>): number | undefined {
  let wanted = share * [...stays.values()].reduce((sum, count) => sum + count, 0);
  for (const [index, end] of SPANS.entries()) {
    const [start, count] = [SPANS[index - 1] ?? 0, stays.get(end) ?? 0];
    if (count > 0 && wanted <= count) return start + ((end - start) * wanted) / count;
    wanted -= count;
  }
  return undefined;
}
