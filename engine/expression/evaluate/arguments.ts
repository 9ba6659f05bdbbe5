import type { Json } from '../json.ts';
import { whole } from './numbers.ts';

export type Callback = (item: Json, index: number) => Json;

/** `undefined` is an argument that was left out. */
export type Argument = Json | Callback | undefined;

export function isText(value: Argument): value is string {
  return typeof value === 'string';
}

export function isNumber(value: Argument): value is number {
  return Number.isFinite(value);
}

export function isCallback(value: Argument): value is Callback {
  return typeof value === 'function';
}

export function isValue(value: Argument): value is Json {
  return value !== undefined && typeof value !== 'function';
}

export function slice(of: string | readonly Json[], [start = 0, end = of.length]: Argument[]): Json {
  return isNumber(start) && isNumber(end) ? of.slice(whole(start), whole(end)) : null;
}
