import type { View } from '../runtime/index.ts';
import { currentScreen } from '../runtime/model/way.ts';
import type { World } from '../runtime/model/world.ts';
import type { Action } from '../runtime/program/actions.ts';
import type { Block } from '../runtime/program/blocks.ts';
import { required, type ScreenInfo } from '../runtime/program/outline.ts';
import { blocksOf, type Control, controlsOf } from '../scenario/page.ts';

/** What the visitor is acting on: the topmost dialog, or else the screen. */
export function surfaceOf(world: World, view: View): ScreenInfo {
  const dialog = view.dialogs().at(-1);
  return dialog ? required(world.outline.surfaces, dialog.id) : currentScreen(world);
}

/** The lists of actions that a visitor sets off by pressing or opening a block. */
export function pressActionsOf(block: Block): Action[][] {
  if (block.type === 'button') return [block.actions];
  if (block.type === 'details') return [block.onOpen];
  if (block.type === 'panel') return [block.onOpen, block.onClose];
  if (block.type === 'stepper') return block.steps.map(({ actions = [] }) => actions);
  return 'options' in block ? block.options.flatMap(({ button }) => (button ? [button.actions] : [])) : [];
}

export interface Pressable {
  /** What a `press` step says. */
  label: string;
  /** The same for the same control on any screen, and for the buttons of one field's options. */
  id: string;
  key: string;
  block: Block;
  event: Control['event'];
  isInShell: boolean;
}

/** The buttons, links, options' buttons, stepper's steps and headers of `details` and panels that can be pressed now. */
export function pressablesIn(world: World, view: View): Pressable[] {
  return controlsOf(view).flatMap(({ label, fullLabel = label, event }) => {
    const place = event.type === 'press' || event.type === 'disclose' ? world.places.at(event.key) : undefined;
    if (!place) return [];
    const { key, block, info } = place;
    const id = `${block.id} ${label}`;
    return [{ label: fullLabel, id, key, block, event, isInShell: info.step.screen.kind === 'shell' }];
  });
}

function submits(actions: readonly Action[]): boolean {
  return actions.some((action) => action.do === 'submit' || ('actions' in action && submits(action.actions)));
}

/** The labels of the buttons that submit a screen which has no button of its own for that, the plainest first. */
export function submitButtonsIn(world: World, view: View): string[] {
  const buttons = pressablesIn(world, view).filter(({ block }) => block.type === 'button' && submits(block.actions));
  // One that does something else first is a detour.
  const others = ({ block }: Pressable): number => pressActionsOf(block).flat().length;
  return buttons.toSorted((a, b) => others(a) - others(b)).map(({ label }) => label);
}

/** Whether a screen is a result as things stand: it asks nothing, is not to be submitted, and offers somewhere to go. */
export function isResting(world: World, view: View): boolean {
  const { submitLabel, isSubmitDisabled, blocks } = view.screen();
  const shown = blocksOf(view, 'shown', blocks);
  return (
    submitLabel === null &&
    isSubmitDisabled === true &&
    submitButtonsIn(world, view).length === 0 &&
    !shown.some((block) => 'name' in block) &&
    shown.some(({ type }) => type === 'link' || type === 'button')
  );
}
