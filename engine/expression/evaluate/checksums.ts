export const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** Spaces and hyphens may group the digits. Anything else makes it no number at all. */
function digitsIn(text: string): number[] {
  return /^[\d -]+$/.test(text) ? Array.from(digitsOf(text), Number) : [];
}

const endsInZero = (terms: number[]): boolean => terms.reduce((total, term) => total + term, 0) % 10 === 0;

export function passesLuhn(text: string): boolean {
  const digits = digitsIn(text).reverse();
  const doubled = (digit: number): number => digit * 2 - (digit > 4 ? 9 : 0);
  return digits.length > 1 && endsInZero(digits.map((digit, place) => (place % 2 === 1 ? doubled(digit) : digit)));
}

const ROUTING_WEIGHTS = [3, 7, 1];

/** Nine zeros pass the check, and are no bank's. */
export function isRoutingNumber(text: string): boolean {
  const digits = digitsIn(text);
  const weighted = digits.map((digit, place) => digit * (ROUTING_WEIGHTS[place % 3] ?? 0));
  return digits.length === 9 && digits.some((digit) => digit > 0) && endsInZero(weighted);
}
