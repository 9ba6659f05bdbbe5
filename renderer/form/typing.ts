import type { WidgetProps } from '@rjsf/utils';
import type { FocusEvent, KeyboardEvent, SyntheticEvent } from 'react';
import type { Json } from '../../engine/runtime/index.ts';
import { isComposing } from './step-form.tsx';

type Box = HTMLInputElement | HTMLTextAreaElement;

export interface TypingProps {
  onInput: (event: SyntheticEvent<Box>) => void;
  onChange: (event: SyntheticEvent<Box>) => void;
  onKeyDown: (event: KeyboardEvent<Box>) => void;
  onBlur: (event: FocusEvent<Box>) => void;
}

/** The handlers of anything that is typed into: each edit is sent at once, and committed when the visitor is done. */
export function typingProps(
  { id, onChange, onBlur }: Pick<WidgetProps, 'id' | 'onChange' | 'onBlur'>,
  toValue: (text: string) => Json = (text) => text,
): TypingProps {
  const commit = (): void => onBlur(id, undefined);
  // A date's three boxes are one field.
  const isInField = (element: Element | null): boolean => document.getElementById(id)?.contains(element) === true;

  function edit({ currentTarget }: SyntheticEvent<Box>): void {
    onChange(toValue(currentTarget.value));
    // Autofill writes to fields that the visitor is not in, and so will not leave.
    if (!isInField(document.activeElement)) commit();
  }

  return {
    // React's `onChange` passes over a value that a script has set, as masks and password managers do.
    onInput: edit,
    onChange(event) {
      if (event.nativeEvent.type !== 'input') edit(event);
    },
    onKeyDown({ key, currentTarget, nativeEvent }) {
      if (key === 'Enter' && currentTarget instanceof HTMLInputElement && !isComposing(nativeEvent)) commit();
    },
    onBlur({ relatedTarget }) {
      if (!(relatedTarget instanceof HTMLInputElement && isInField(relatedTarget))) commit();
    },
  };
}
