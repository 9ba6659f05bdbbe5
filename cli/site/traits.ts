import type { Action, Call } from '../../engine/runtime/program/actions.ts';
import type { Block } from '../../engine/runtime/program/blocks.ts';
import type { Program, Shell } from '../../engine/runtime/program/program.ts';

type KeyOfAny<Union> = Union extends unknown ? keyof Union & string : never;

/** Something that a program holds somewhere: a type of block, a kind of action, a key, or the use of a function. */
export type Trait =
  | `type:${Block['type']}`
  | `do:${Action['do']}`
  | `key:${KeyOfAny<Program | Shell | Block | Call>}`
  | `${'function' | 'method'}:${string}`;

/**
 * Reads the whole program as bare JSON, so that no place in it can be overlooked, translations included. A journey's
 * own data may happen to look like a trait, which only costs bytes.
 */
export function traitsOf(program: Program): (trait: Trait) => boolean {
  const found = new Set<string>();
  const nodes = new Set<object>([program]);
  for (const node of nodes) {
    for (const [key, value] of Object.entries(node) as [string, unknown][]) {
      found.add(`key:${key}`);
      if (typeof value === 'object' && value !== null) nodes.add(value);
      else if (typeof value !== 'string') continue;
      else if (key === 'type' || key === 'do') found.add(`${key}:${value}`);
      else if (key === 'name' && 'op' in node) found.add(`${String(node.op)}:${value}`);
    }
  }
  return (trait) => found.has(trait);
}
