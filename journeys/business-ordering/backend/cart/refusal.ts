import type { RefusalCode } from '../contract/cart.generated.ts';

/** Thrown by a change that cannot be made. Its message is for the visitor. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function notAvailable(): Refusal {
  return new Refusal('NOT_AVAILABLE', 'That is not available at this address with the services in your cart.');
}

export function stale(code: 'STALE_OLD_ID' | 'CART_CHANGED' = 'STALE_OLD_ID'): Refusal {
  return new Refusal(code, 'Your cart has changed since this page loaded. Check it and choose again.');
}

export function noNumbers(): Refusal {
  return new Refusal('NO_NUMBERS', 'We could not get phone numbers for your ZIP code. Try again or contact support.');
}

export function available<Found>(found: Found | null | undefined): Found {
  if (found === null || found === undefined) throw notAvailable();
  return found;
}

export function inRange(count: number, min: number, max: number, what: string): number {
  if (Number.isInteger(count) && count >= min && count <= max) return count;
  throw new Refusal('OUT_OF_RANGE', `${what}: choose a whole number from ${min} to ${max}.`);
}
