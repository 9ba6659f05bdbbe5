/** Thrown by a backend's command that was given the wrong arguments. Its usage is printed after the message. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
