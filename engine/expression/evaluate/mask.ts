const SLOTS = new Map([
  ['#', /\d/],
  ['A', /\p{L}/u],
  ['*', /[\p{L}\d]/u],
]);

const isSignificant = (character: string): boolean => /[\p{L}\d]/u.test(character);

/** `undefined` if the characters do not fit. A letter or digit that the mask itself writes may be typed or left out. */
function fill(mask: string, characters: readonly string[]): string | undefined {
  let filled = '';
  let used = 0;
  for (const symbol of mask) {
    const character = characters[used];
    const slot = SLOTS.get(symbol);
    if (character === undefined) break;
    if (slot && !slot.test(character)) return undefined;
    filled += slot ? character : symbol;
    if (slot || character === symbol) used += 1;
  }
  if (used < characters.length) return undefined;
  const rest = Array.from(mask).slice(Array.from(filled).length);
  return filled && !rest.some((symbol) => SLOTS.has(symbol)) ? filled + rest.join('') : filled;
}

/**
 * Lays text into a mask, whatever separators it came with, and without a country code that the mask has no room for.
 * Text that does not fit is returned as it is, never cut short.
 */
export function applyMask(mask: string, text: string): string {
  const characters = Array.from(text).filter(isSignificant);
  const codeLengths = text.trimStart().startsWith('+') ? [0, 1, 2, 3] : [0];
  for (const length of codeLengths) {
    const filled = fill(mask, characters.slice(length));
    if (filled !== undefined) return filled;
  }
  return text;
}

export function fitsMask(mask: string, text: string): boolean {
  const symbols = Array.from(mask);
  const characters = Array.from(text);
  return (
    symbols.length === characters.length &&
    symbols.every((symbol, index) => SLOTS.get(symbol)?.test(characters[index] ?? '') ?? symbol === characters[index])
  );
}
