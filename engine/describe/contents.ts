import type { Action, Call } from '../runtime/program/actions.ts';
import type { Block } from '../runtime/program/blocks.ts';
import { isField } from '../runtime/program/outline.ts';

/** These blocks and all inside them, in page order. */
export function allBlocks(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...('blocks' in block ? allBlocks(block.blocks) : [])]);
}

export const making = (call: Call): Action => ({ do: 'call', call });

/** What a block may set off by itself, leaving out the blocks inside it. */
export function actionsOf(block: Block): Action[] {
  if (block.type === 'section') return [...block.onEnter, ...block.submit];
  if (block.type === 'button') return [...block.actions, ...(block.onError ?? [])];
  if (block.type === 'details') return block.onOpen;
  if (block.type === 'panel') return [...block.onOpen, ...block.onClose];
  if (block.type === 'stepper') return block.steps.flatMap(({ actions = [] }) => actions);
  if (!isField(block)) return [];
  const options = [...('options' in block ? block.options : []), ...('extra' in block ? block.extra : [])];
  return [
    ...('call' in block ? [making(block.call)] : []),
    ...options.flatMap(({ button }) => button?.actions ?? []),
    ...(block.onChange ?? []),
  ];
}

/** These actions and all that they may run, those after a failed call included. */
export function allActions(actions: readonly Action[]): Action[] {
  return actions.flatMap((action) => {
    const inside = action.do === 'call' ? action.call.onError : 'actions' in action ? action.actions : undefined;
    return [action, ...allActions(inside ?? [])];
  });
}
