export interface Figure {
  work: string;
  unit: string;
  ours: number;
  /** What ours is set beside, and its figure in the same run. */
  beside: string;
  theirs: number;
  /** The highest that ours over theirs should be. */
  target?: number;
}

export type Measure = () => Promise<Figure[]>;

export const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Each contender's median. They take turns, so that a change in the machine's speed falls on all alike. */
export async function inTurns<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => number | Promise<number>>,
) {
  const samples = Object.keys(contenders).map((name) => [name as Name, [] as number[]] as const);
  for (let round = 0; round < rounds; round += 1)
    for (const [name, list] of samples) list.push(await contenders[name]());
  return Object.fromEntries(samples.map(([name, list]) => [name, median(list)])) as Record<Name, number>;
}

/** Milliseconds for each of `times` calls. */
export function timed(times: number, work: (turn: number) => void) {
  const start = performance.now();
  for (let turn = 0; turn < times; turn += 1) work(turn);
  return (performance.now() - start) / times;
}
