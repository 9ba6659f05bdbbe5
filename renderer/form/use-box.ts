import type { WidgetProps } from '@rjsf/utils';
import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { applyMask, type View } from '../../engine/runtime/index.ts';
import { attachMask } from '../blocks/text/attach-mask.ts';
import { useVisit } from '../visit-context.ts';
import { useField } from './field-context.ts';
import { typingProps, type TypingProps } from './typing.ts';

interface BoxProps<Box> extends TypingProps {
  ref: RefObject<Box | null>;
  defaultValue: string | undefined;
}

function textIn(view: View, key: string, mask: string | null): string | undefined {
  const block = view.block(key);
  return block && 'text' in block && typeof block.text === 'string' ? laidOut(mask, block.text) : undefined;
}

const laidOut = (mask: string | null, text: string): string => (mask === null ? text : applyMask(mask, text));

/** Writing moves the caret and ends a composition, so it is only for text that did not come from this box. */
function show(box: { value: string } | null, mask: string | null, text: string | undefined): void {
  if (box !== null && text !== undefined && laidOut(mask, box.value) !== text) box.value = text;
}

/**
 * The props of a field's one text box. The engine's text goes into it directly and not through React, which so has
 * nothing to render for a key, and leaves the caret of a masked box to Maskito.
 */
export function useBox<Box extends HTMLInputElement | HTMLTextAreaElement>(
  { id, onChange, onBlur }: WidgetProps,
  mask: string | null = null,
  digitsOnly = false,
): BoxProps<Box> {
  const { view, watch } = useVisit();
  const { key, sensitive } = useField();
  const ref = useRef<Box>(null);
  const isMasked = mask !== null || digitsOnly;
  // This becomes an attribute, which style sheets and copies of the page can read.
  const [defaultValue] = useState(() => (sensitive ? undefined : textIn(view, key, mask)));

  useLayoutEffect(() => {
    const read = (): string | undefined => textIn(view, key, mask);
    const catchUp = (): void => show(ref.current, mask, read());
    catchUp();
    return watch(read, catchUp);
  }, [view, watch, key, mask]);

  useEffect(() => {
    if (ref.current === null || !isMasked) return;
    return attachMask(ref.current, mask);
  }, [mask, isMasked]);

  function edit(text: unknown): void {
    onChange(text);
    // The engine may have left its text as it was.
    if (!isMasked) show(ref.current, mask, textIn(view, key, mask));
  }

  return { ref, defaultValue, ...typingProps({ id, onChange: edit, onBlur }) };
}
