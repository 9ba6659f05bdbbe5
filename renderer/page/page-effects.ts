import { use, useEffect, useSyncExternalStore } from 'react';
import type { PageEffect } from '../../engine/runtime/index.ts';
import { layerPart, PanelLayer } from '../dialog/layers.tsx';
import { useVisit, type DrawnVisit } from '../visit-context.ts';
import { focusBlock, POINTED_AT } from './focus-block.ts';
import { HostContext } from './host.tsx';
import { bringIntoView, uncoverFocus } from './scrolling.ts';

type Target = Extract<PageEffect, { type: 'focus' }>['target'];

/** Moves the focus, and prints, once the view that came with the effect is on the page. */
export function PageEffects(): null {
  const visit = useVisit();
  const { panel } = use(PanelLayer);
  const isEmbedded = use(HostContext) !== null;
  const count = useSyncExternalStore(visit.effects.subscribe, visit.effects.count, visit.effects.count);

  useEffect(() => {
    for (const effect of visit.effects.take()) {
      if (effect.type === 'print') print();
      else if (panel !== null && isBehindPanel(visit, effect.target)) {
        visit.send({ type: 'disclose', key: panel, open: false });
        setTimeout(() => moveFocus(visit, effect.target, isEmbedded));
      } else moveFocus(visit, effect.target, isEmbedded);
    }
  }, [count, visit, panel, isEmbedded]);

  useEffect(() => {
    // After keys only: a press must not move what it is pressing.
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Tab' || key.startsWith('Arrow')) uncoverOnceMoved();
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);

  return null;
}

function uncoverOnceMoved(): void {
  const before = document.activeElement;
  requestAnimationFrame(() => {
    if (document.activeElement !== before) uncoverFocus();
  });
}

function elementOf({ view, idOf }: DrawnVisit, target: Target): HTMLElement | null {
  if (typeof target === 'object') return document.getElementById(idOf(target.key));
  const dialog = view.dialogs().at(-1)?.id ?? null;
  return document.getElementById(idOf(target === 'problems' ? layerPart(dialog, target) : `:${target}`));
}

function isBehindPanel(visit: DrawnVisit, target: Target): boolean {
  return target !== 'notice' && elementOf(visit, target)?.closest('dialog') === null;
}

function moveFocus(visit: DrawnVisit, target: Target, isEmbedded: boolean): void {
  const element = elementOf(visit, target);
  if (element === null) return;
  if (typeof target === 'object') {
    focusBlock(element)?.dispatchEvent(new Event(POINTED_AT));
    return;
  }
  element.focus({ preventScroll: true });
  // The error bar is always in view.
  if (target === 'notice') return;
  if (target === 'problems' || isEmbedded) bringIntoView(element);
  else element.closest('.journey')?.scrollIntoView();
}
