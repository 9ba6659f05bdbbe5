import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { applyMask } from '../../../engine/runtime/index.ts';
import { attachMask } from './attach-mask.ts';

/** The props that give a box its text: a plain value or, with a mask, a ref through which Maskito keeps the caret. */
export function useMask<Box extends HTMLInputElement | HTMLTextAreaElement>(
  mask: string | null,
  text: string,
  digitsOnly = false,
): { value: string } | { ref: RefObject<Box | null> } {
  const ref = useRef<Box>(null);
  const isMasked = mask !== null || digitsOnly;

  // Writing moves the caret and ends a composition, so it is only for text that did not come from this box.
  useLayoutEffect(() => {
    const box = ref.current;
    if (box === null || !isMasked) return;
    const laidOut = (raw: string): string => (mask === null ? raw : applyMask(mask, raw));
    if (laidOut(box.value) !== laidOut(text)) box.value = laidOut(text);
  });

  useEffect(() => {
    if (ref.current === null || !isMasked) return;
    return attachMask(ref.current, mask);
  }, [mask, isMasked]);

  return isMasked ? { ref } : { value: text };
}
