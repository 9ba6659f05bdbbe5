import type { Action } from '../runtime/program/actions.ts';
import type { Block } from '../runtime/program/blocks.ts';

/** These blocks and all inside them, in page order. */
export function allBlocks(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...('blocks' in block ? allBlocks(block.blocks) : [])]);
}

/** These actions and all that they may run, those after a failed call included. */
export function allActions(actions: readonly Action[]): Action[] {
  return actions.flatMap((action) => {
    const inside = action.do === 'call' ? action.call.onError : 'actions' in action ? action.actions : undefined;
    return [action, ...allActions(inside ?? [])];
  });
}
