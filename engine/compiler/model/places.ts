import type { BlockNode, ScreenNode } from './nodes.ts';

/** `screen "pay"`, `dialog "help"` or `the shell`, for messages. */
export function nameOf(screen: ScreenNode | undefined): string {
  return !screen || screen.kind === 'shell' ? 'the shell' : `${screen.kind} "${screen.id}"`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The block itself, or the nearest around it, that is wanted. */
export function blockAround(
  innermost: BlockNode | undefined,
  isWanted: (block: BlockNode) => boolean,
): BlockNode | undefined {
  for (let block = innermost; block; block = block.parent) if (isWanted(block)) return block;
  return undefined;
}
