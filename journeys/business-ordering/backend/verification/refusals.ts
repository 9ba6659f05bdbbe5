import { ORDER_PLACED } from '../cart/cart.ts';
import type { VerificationErrorCode, VerificationReply } from '../contract/verification.generated.ts';

export type Outcome = Omit<VerificationReply, 'verification'>;

export const DONE: Outcome = { Status: 'SUCCESS' };

const MESSAGES: Record<VerificationErrorCode, string> = {
  INVALID_DETAILS: 'Some of your details could not be accepted. Check them and try again.',
  ORDER_PLACED: ORDER_PLACED.ErrorMessage,
  NO_BUSINESS_DETAILS: 'Enter your business details first.',
  NO_SSN: "We need an owner's Social Security number to check credit online. Call us to order without one.",
  TOO_MANY_CHECKS: 'This order has had its three credit checks, so the last result stands.',
  NOT_REQUIRED: 'This order does not need that step.',
  RESEND_TOO_SOON: 'Wait 30 seconds before asking for another code.',
  TEXT_UNDELIVERABLE: 'That number cannot receive texts. Enter a mobile number.',
  NO_CODE: 'Ask for a code first.',
  WRONG_CODE: 'That is not the code we sent. Check it and try again.',
  CODE_EXPIRED: 'That code has expired. Ask for a new one.',
  TOO_MANY_TRIES: 'That code has been tried too many times. Ask for a new one.',
  DEPOSIT_CHANGED: 'The deposit has changed. Check the amount and try again.',
  PAYMENT_REFUSED: 'That payment method was refused. Try another, or order without auto pay.',
  NO_PAYMENT_METHOD: 'Enter a bank account or card first.',
  ENROLLMENT_FAILED: 'We could not set up auto pay. Try again, or order without it.',
  TOO_MANY_REQUESTS: 'That has been tried too often. Try again in an hour, or call us.',
  SERVICE_UNAVAILABLE: 'We could not do that just now. Try again in a moment.',
};

export function refused(code: VerificationErrorCode): Outcome {
  return { Status: 'FAILURE', ErrorCode: code, ErrorMessage: MESSAGES[code] };
}
