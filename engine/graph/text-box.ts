import type { Caption } from './labels.ts';
import { type Font, widthOf, wrap } from './wrap.ts';

export const FONTS: Record<Caption['role'], Font> = {
  tag: { size: 10, isBold: true },
  title: { size: 14, isBold: true },
  detail: { size: 12 },
  words: { size: 12 },
  code: { size: 11, isFixed: true },
  way: { size: 11, isBold: true },
  occasion: { size: 11 },
};

const LEADING = 1.3;
const WAY_GAP = 9;

/** Wrapped text with room around it. `baseline` counts from the top of the box. */
export interface TextBox {
  width: number;
  height: number;
  lines: (Caption & { baseline: number })[];
}

export interface Spacing {
  minWidth: number;
  maxWidth: number;
  across: number;
  down: number;
  gap: number;
}

export function textBox(captions: Caption[], { minWidth, maxWidth, across, down, gap }: Spacing): TextBox {
  const box: TextBox = { width: minWidth, height: down, lines: [] };
  for (const { role, text } of captions) {
    const font = FONTS[role];
    if (box.lines.length > 0) box.height += role === 'way' ? WAY_GAP : role === 'occasion' ? 0 : gap;
    for (const line of wrap(role === 'tag' ? text.toUpperCase() : text, font, maxWidth - 2 * across)) {
      box.lines.push({ role, text: line, baseline: box.height + font.size });
      box.height += Math.round(font.size * LEADING);
      box.width = Math.max(box.width, widthOf(line, font) + 2 * across);
    }
  }
  return { ...box, height: box.height + down };
}
