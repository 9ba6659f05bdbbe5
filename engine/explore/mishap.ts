/** Something that went wrong while the journey ran. */
export class Mishap extends Error {
  readonly kind: 'exception' | 'runaway' | 'blocked' | 'loop';
  readonly call: string | undefined;

  constructor(kind: Mishap['kind'], message: string, call?: string) {
    super(message);
    this.kind = kind;
    this.call = call;
  }
}

export function exceptionOf(error: unknown): Mishap {
  return new Mishap('exception', error instanceof Error ? error.message : String(error));
}
