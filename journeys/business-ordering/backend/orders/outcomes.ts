import { ORDER_PLACED } from '../cart/cart.ts';
import type { FailureCode } from '../contract/checkout.generated.ts';

export const MESSAGES = {
  ORDER_PLACED: ORDER_PLACED.ErrorMessage,
  CART_CHANGED: 'Your cart has changed since you last saw it.',
  TERMS_NOT_ACCEPTED: 'Accept the business contracts before placing your order.',
  NO_SITE_HEALTH: 'Answer the questions about your premises.',
  SLOT_TAKEN: 'Selected Slot in the given Due Date is not available. Please select other Slot/Date',
  NO_SLOT: 'No installation time is being held for this order. Choose a date and time.',
  NO_PAYMENT_OPTIONS: 'Confirm your payment options before placing your order.',
  QUOTE_USED: 'An order has already been placed from this quote.',
  NO_ORDER: 'No order has been placed from this cart.',
} satisfies Partial<Record<FailureCode, string>>;

export interface Failure {
  Status: 'failure';
  ErrorCode: FailureCode;
  ErrorMessage: string;
}

export const SUCCESS = { Status: 'success' } as const;

/** A code with no standard message needs one of its own. */
export function failure(...cause: [keyof typeof MESSAGES] | [FailureCode, string]): Failure {
  return { Status: 'failure', ErrorCode: cause[0], ErrorMessage: cause.length === 2 ? cause[1] : MESSAGES[cause[0]] };
}
