import type { Box } from './layout.ts';

const GAP = 36;

/** Sets boxes out in columns that fit the width, each under the shortest so far. Gives the bottom of the longest. */
export function shelve(boxes: Box[], left: number, top: number, width: number): number {
  const pitch = Math.max(0, ...boxes.map((box) => box.width)) + GAP;
  const bottoms = Array.from({ length: Math.max(1, Math.floor((width + GAP) / pitch)) }, () => top);
  for (const box of boxes) {
    const shortest = Math.min(...bottoms);
    const column = bottoms.indexOf(shortest);
    box.x = left + column * pitch + (pitch - GAP) / 2;
    box.y = shortest + GAP + box.height / 2;
    bottoms[column] = shortest + GAP + box.height;
  }
  return Math.max(...bottoms);
}
