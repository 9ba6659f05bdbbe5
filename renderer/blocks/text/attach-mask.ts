import { Maskito, maskitoTransform, type MaskitoOptions, type MaskitoPreprocessor } from '@maskito/core';
import { applyMask } from '../../../engine/runtime/index.ts';

const SLOTS: Partial<Record<string, RegExp>> = { '#': /\d/, A: /\p{L}/u, '*': /[\d\p{L}]/u };
const ANYTHING = /^/;

/** A number is often copied along with its label, as in `Tel: +1 415 555 0123`. */
const dropPastedWords: MaskitoPreprocessor = ({ elementState, data }) => ({
  elementState,
  data: data.length > 1 ? data.replace(/^[^\d+]*\p{L}[^\d+]*|\p{L}/gu, '') : data,
});

/**
 * Maskito fills the slots from the left and drops what is over, which would turn a pasted or autofilled number with a
 * country code into someone else's. So the engine lays those out, and one that cannot fit stays whole, to be corrected.
 */
function maskOptions(mask: string): MaskitoOptions {
  const slots = Array.from(mask, (character) => SLOTS[character] ?? character);
  let isLoose = false;
  let isTypingCode = false;

  function fits(text: string): boolean {
    const masked = applyMask(mask, text);
    return maskitoTransform(masked, { mask: slots }).startsWith(masked) || !/[\d\p{L}]/u.test(text);
  }

  function whole(text: string): string | null {
    return fits(text) && applyMask(mask, text).length === mask.length ? applyMask(mask, text) : null;
  }

  const preprocess: MaskitoPreprocessor = ({ elementState, data }, action) => {
    const { value, selection } = elementState;
    const isPaste = action === 'insert' && data.length > 1;
    // While a number is typed with its country code, there is no telling where the code ends.
    const typesPlus = data === '+' && selection[0] === 0 && !mask.startsWith('+');
    isTypingCode = typesPlus || (isTypingCode && !isPaste && value.startsWith('+'));
    // One digit too many after a dialled 1 or 0 shows that it was no part of the number.
    const typesPastDialled = action === 'insert' && /^\W*[01]/.test(value) && selection[0] === mask.length;
    if (isTypingCode || typesPastDialled) {
      isLoose = true;
      return { elementState, data };
    }

    const pasted = isPaste ? whole(data) : null;
    isLoose = !fits(pasted ?? (isPaste ? value.slice(0, selection[0]) + data + value.slice(selection[1]) : value));
    if (pasted !== null) return { elementState: { value: '', selection: [0, 0] }, data: pasted };

    const filled = action === 'validation' ? whole(value) : null;
    if (filled === null || filled === value) return { elementState, data };
    return { elementState: { value: filled, selection: [filled.length, filled.length] }, data };
  };

  const preprocessors = /[\p{L}*]/u.test(mask) ? [preprocess] : [dropPastedWords, preprocess];
  return { mask: () => (isLoose ? ANYTHING : slots), preprocessors };
}

/** Without a mask, the box takes only digits. Gives the function that undoes it. */
export function attachMask(box: HTMLInputElement | HTMLTextAreaElement, mask: string | null): () => void {
  const maskito = new Maskito(box, mask === null ? { mask: /^\d*$/ } : maskOptions(mask));
  return () => maskito.destroy();
}
