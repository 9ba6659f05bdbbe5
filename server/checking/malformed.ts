import { MalformedBody } from '../../engine/submission/read-submission.ts';
import { RequestError } from '../request-error.ts';

/** Turns the engine's complaint about a body into a 400. */
export function refusingMalformed<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof MalformedBody ? new RequestError(400, 'INVALID_REQUEST', error.message) : error;
  }
}
