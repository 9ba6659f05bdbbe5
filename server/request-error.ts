/** Thrown by a route to answer with this status and `{ code, message }`. The message reaches the caller. */
export class RequestError extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
