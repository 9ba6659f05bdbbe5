/** Thrown by a route to answer with a 4xx status and `{ code, message }`. The message reaches the caller. */
export class RequestError extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
