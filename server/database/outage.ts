import { errorCode } from '../error-details.ts';

/** The database gave no answer, or cannot work just now. The same request may succeed later. */
export class DatabaseDownError extends Error {
  readonly code = 'DATABASE_DOWN';
}

const DOWN_CODES = /^(DATABASE_DOWN$|SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY|NOMEM))/;

/** Whether `error`, or one that caused it, is the database's trouble rather than the request's. */
export function isDatabaseDown(error: unknown): boolean {
  return error instanceof Error && (DOWN_CODES.test(errorCode(error)) || isDatabaseDown(error.cause));
}
