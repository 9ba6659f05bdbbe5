import { useEffect, useSyncExternalStore } from 'react';
import { useVisit } from '../visit-context.ts';
import { focusBlock } from './focus-block.ts';

/** Moves the focus, and prints, once the view that came with the effect is on the page. */
export function PageEffects(): null {
  const { effects, idOf } = useVisit();
  const count = useSyncExternalStore(effects.subscribe, effects.count);

  useEffect(() => {
    for (const effect of effects.take()) {
      if (effect.type === 'print') print();
      else if (typeof effect.target === 'object') focusBlock(document.getElementById(idOf(effect.target.key)));
      else {
        const element = document.getElementById(idOf(`:${effect.target}`));
        element?.focus({ preventScroll: true });
        // The error bar is always in view; the others are at the top.
        if (effect.target !== 'notice') element?.closest('.journey')?.scrollIntoView();
      }
    }
  }, [count, effects, idOf]);

  return null;
}
