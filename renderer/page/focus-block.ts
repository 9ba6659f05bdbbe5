import { bringIntoView } from './scrolling.ts';

/** Sent to the control that the engine has just focused, as opposed to one that the visitor went to. */
export const POINTED_AT = 'journey:pointed-at';

const FIELD_CONTROLS = ['[aria-invalid="true"]', '.journey-amount input'];

/** Brings a block or a row into view from its label down, and focuses its first faulty control, or its first. */
export function focusBlock(block: HTMLElement | null): HTMLElement | null {
  if (block === null) return null;
  const isLeaf = block.matches('.journey-field');
  const selectors = [...(isLeaf ? FIELD_CONTROLS : []), 'input, select, textarea, button'];
  const control = selectors.map((selector) => block.querySelector<HTMLElement>(selector)).find(Boolean) ?? block;
  control.focus({ preventScroll: true });
  // In a block that is taller than the window, the control may lie a long way below the label.
  const distance = control.getBoundingClientRect().bottom - block.getBoundingClientRect().top;
  bringIntoView(distance > innerHeight / 2 ? control : block, { isSmooth: true });
  return control;
}
