import { Maskito } from '@maskito/core';
import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { applyMask } from '../../../engine/runtime/index.ts';
import { maskOptions } from './mask-options.ts';

/** The props that give a box its text: a plain value or, with a mask, a ref through which Maskito keeps the caret. */
export function useMask<Box extends HTMLInputElement | HTMLTextAreaElement>(
  mask: string | null,
  text: string,
): { value: string } | { ref: RefObject<Box | null> } {
  const ref = useRef<Box>(null);

  // Writing moves the caret and ends a composition, so it is only for text that did not come from this box.
  useLayoutEffect(() => {
    const box = ref.current;
    if (box === null || mask === null) return;
    const masked = applyMask(mask, text);
    if (applyMask(mask, box.value) !== masked) box.value = masked;
  });

  useEffect(() => {
    if (ref.current === null || mask === null) return;
    const maskito = new Maskito(ref.current, maskOptions(mask));
    return () => maskito.destroy();
  }, [mask]);

  return mask === null ? { value: text } : { ref };
}
