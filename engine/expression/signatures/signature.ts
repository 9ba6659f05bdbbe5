import { describeType } from '../types/describe.ts';
import type { Type } from '../types/type.ts';

export interface Parameter {
  name: string;
  /**
   * The types accepted, or:
   * - `printable`: anything a template can print;
   * - `item`: something that could be in the list;
   * - `bound`: a number or a date, whichever the first argument is;
   * - `arrow`, `test`, `order`: an arrow function over the list's items that gives anything, true or false, or
   *   something to sort by.
   */
  takes: Type[] | 'printable' | 'item' | 'bound' | 'arrow' | 'test' | 'order';
  optional?: boolean;
  /** It may be given any number of further times. */
  repeats?: boolean;
}

/** `list` is a method's receiver or a function's first argument. An arrow function's type is that of its body. */
export interface CallTypes {
  list: Type;
  item: Type;
  args: Type[];
}

export interface Signature {
  name: string;
  /** Set for a method: what it is called on. */
  on?: 'text' | 'list';
  parameters: Parameter[];
  /** A type, or a rule for one with the words that describe it. */
  result: Type | { words: string; from: (call: CallTypes) => Type };
  description: string;
}

export function required(name: string, ...takes: Type[]): Parameter {
  return { name, takes };
}

export function optional(name: string, ...takes: Type[]): Parameter {
  return { name, takes, optional: true };
}

/** How a call is written, such as `round(x, places?)`. */
export function usageOf({ name, parameters }: Signature): string {
  const written = parameters.map((each) => `${each.name}${each.optional ? '?' : ''}${each.repeats ? ', …' : ''}`);
  return `${name}(${written.join(', ')})`;
}

export function describeResult({ result }: Signature): string {
  return 'words' in result ? result.words : describeType(result);
}
