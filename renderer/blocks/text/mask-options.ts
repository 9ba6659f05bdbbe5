import type { MaskitoOptions, MaskitoPreprocessor } from '@maskito/core';
import { applyMask } from '../../../engine/runtime/index.ts';

const SLOTS: Partial<Record<string, RegExp>> = { '#': /\d/, A: /\p{L}/u, '*': /[\d\p{L}]/u };

export function maskOptions(mask: string): MaskitoOptions {
  return { mask: Array.from(mask, (character) => SLOTS[character] ?? character), preprocessors: [wholeValues(mask)] };
}

/** Maskito fills the slots from the left. A whole value, pasted or autofilled, may begin with a country code. */
function wholeValues(mask: string): MaskitoPreprocessor {
  return ({ elementState, data }, action) => {
    if (action === 'insert') {
      const pasted = applyMask(mask, data);
      const isWhole = data.length > 1 && pasted.length === mask.length;
      return isWhole ? { elementState: { value: '', selection: [0, 0] }, data: pasted } : { elementState, data };
    }
    const value = applyMask(mask, elementState.value);
    const isNew = action === 'validation' && value.length === mask.length && value !== elementState.value;
    return { elementState: isNew ? { value, selection: [value.length, value.length] } : elementState, data };
  };
}
