import type { View } from '../../../engine/runtime/index.ts';
import { blockAround, blockKeyAt, elementsOf, idOfKey } from './drawn-blocks.ts';
import type { Stage } from './stage.ts';

const CHOSEN = 'data-workbench-chosen';
const UNDER_POINTER = 'data-workbench-hover';

/** Tells the page what is clicked. While it is inspecting, or Alt is held, the journey hears nothing of the click. */
export function watchPointer(stage: Stage, view: () => View | undefined): void {
  const isInspecting = (event: MouseEvent): boolean => event.altKey || stage.isInspecting();

  function onClick(event: MouseEvent): void {
    const { target } = event;
    const shown = view();
    if (!shown || !(target instanceof Element)) return;
    const inspects = isInspecting(event);
    if (inspects) swallow(event);
    const key = blockKeyAt(target);
    const step = (target.closest('dialog') && shown.dialogs().at(-1)?.id) ?? shown.screen().id;
    if (key === undefined && !inspects && !target.closest('.journey-title')) return;
    const how = inspects ? 'inspect' : target.closest('a, button') ? 'act' : 'touch';
    stage.onPick({ step, ...(key !== undefined && { key, blockId: idOfKey(key) }) }, how);
  }

  addEventListener('click', onClick, true);
  addEventListener('mousedown', (event) => isInspecting(event) && swallow(event), true);
  addEventListener('mouseover', (event) => {
    const block = isInspecting(event) && event.target instanceof Element ? blockAround(event.target) : null;
    mark(UNDER_POINTER, block ? [block] : []);
  });
  document.documentElement.addEventListener('mouseleave', () => mark(UNDER_POINTER, []));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function mark(attribute: string, elements: Element[]): void {
  for (const old of document.querySelectorAll(`[${attribute}]`)) old.removeAttribute(attribute);
  for (const element of elements) element.setAttribute(attribute, '');
}

export function highlight(blockIds: readonly string[], { scroll }: { scroll: boolean }): void {
  const elements = elementsOf(blockIds);
  mark(CHOSEN, elements);
  const box = elements[0]?.getBoundingClientRect();
  if (scroll && box && (box.bottom < 0 || box.top > innerHeight)) scrollBy({ top: box.top - innerHeight / 3 });
}
