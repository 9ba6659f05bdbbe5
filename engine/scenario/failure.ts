import type { Json } from '../expression/json.ts';

/** A scenario did not go as written. `path` is within the step at fault. */
export class StepFailure extends Error {
  readonly path: readonly (string | number)[];

  constructor(message: string, ...path: (string | number)[]) {
    super(message);
    this.path = path;
  }

  holding(place: string, texts: readonly string[]): StepFailure {
    return new StepFailure(`${this.message}\n${place} held: ${listed(texts, 'nothing')}.`, ...this.path);
  }
}

export const hasLeft = (url: string): StepFailure => new StepFailure(`The visitor has left the journey, for ${url}.`);

export const noPageToGoTo = (by: -1 | 1): StepFailure =>
  new StepFailure(`There is no page to go ${by === 1 ? 'forward' : 'back'} to.`);

export const neverAtRest = (): StepFailure =>
  new StepFailure('The journey never comes to rest. Look for actions that run in a loop.');

export const show = (value: Json): string => JSON.stringify(value);

export function listed(items: readonly Json[], whenEmpty = 'none'): string {
  return items.length === 0 ? whenEmpty : items.map(show).join(', ');
}
