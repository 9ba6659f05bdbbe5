import type { Outcome } from '../contract/visits.generated.ts';

export const SUCCESS = { Status: 'SUCCESS' } as const;

const MESSAGES: Record<NonNullable<Outcome['ErrorCode']>, string> = {
  ORDER_PLACED: 'This order has been placed, so there is nothing to save.',
  INVALID_EMAIL: 'Please enter your valid email address.',
  INVALID_PHONE: 'Please enter your valid phone number.',
  TOO_MANY_REQUESTS: 'There have been too many requests. Please try again later.',
  NOT_AUTHORIZED: 'That token was not accepted.',
};

export function failure(code: keyof typeof MESSAGES): Outcome {
  return { Status: 'FAILURE', ErrorCode: code, ErrorMessage: MESSAGES[code] };
}

/** Turns the refusal of a paused `attempts` guard into an answer. */
export async function unlessPaused(attempt: Promise<boolean>): Promise<boolean | 'paused'> {
  try {
    return await attempt;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'TOO_MANY_ATTEMPTS') return 'paused';
    throw error;
  }
}
