import { useState } from 'react';
import { isSame, type BlockView } from '../../engine/runtime/index.ts';
import { useView } from '../visit-context.ts';

type Boxed = 'text' | 'textarea' | 'email' | 'phone' | 'number';

type Untexted<View> = View extends { type: Boxed } ? Omit<View, 'text'> : View;

/** A block as React draws it: without the text of a field that is one box, which `useBox` keeps up to date. */
export type DrawnBlock = Untexted<BlockView>;

export type DrawnField = Extract<DrawnBlock, { name: string }>;

function drawnOf(block: BlockView | null): DrawnBlock | null {
  switch (block?.type) {
    case 'text':
    case 'textarea':
    case 'email':
    case 'phone':
    case 'number': {
      const { text, ...rest } = block;
      return rest;
    }
    default:
      return block;
  }
}

/** Gives the same object for as long as nothing that React draws has changed. */
function steadily(): (block: BlockView | null) => DrawnBlock | null {
  let seen: BlockView | null = null;
  let drawn: DrawnBlock | null = null;
  return (block) => {
    if (block === seen) return drawn;
    const next = drawnOf(block);
    if (next === block || !isSame(next, drawn)) drawn = next;
    seen = block;
    return drawn;
  };
}

export function useBlock(key: string): DrawnBlock | null {
  const [steady] = useState(steadily);
  return useView((view) => steady(view.block(key)));
}
