import type { Scope } from '../model/places.ts';
import type { Block } from '../program/blocks.ts';

export const keysOf = (blocks: readonly Block[], { suffix }: Scope): string[] => blocks.map(({ id }) => id + suffix);
