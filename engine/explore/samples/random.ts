/** Gives a whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/** The same seed and topic give the same numbers, whatever else has been drawn meanwhile. */
export function randomFor(seed: number, topic: string): Random {
  let state = 0;
  for (const character of `${seed} ${topic}`) state = Math.imul(state ^ character.charCodeAt(0), 16_777_619) + 1;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
