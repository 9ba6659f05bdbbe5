import { applyMask, fitsMask } from './mask.ts';

const ENDS_IN_WORD = /[\p{L}\p{M}\p{N}]$/u;
const STARTS_IN_WORD = /^[\p{L}\p{M}\p{N}]/u;

/** Anything but a letter or a digit ends a word. */
export function hasWord(text: string, word: string): boolean {
  if (word === '') return false;
  const [all, sought] = [text.toLowerCase(), word.toLowerCase()];
  for (let at = all.indexOf(sought); at >= 0; at = all.indexOf(sought, at + 1)) {
    const end = at + sought.length;
    // One character may take two code units.
    const [before, after] = [all.slice(Math.max(0, at - 2), at), all.slice(end, end + 2)];
    if (!ENDS_IN_WORD.test(before) && !STARTS_IN_WORD.test(after)) return true;
  }
  return false;
}

export function formatMask(text: string, mask: string): string {
  const masked = applyMask(mask, text);
  return fitsMask(mask, masked) ? masked : text;
}
