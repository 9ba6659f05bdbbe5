import { WORDING } from '../wording.ts';
import type { World } from './world.ts';

/** The built-in messages, in the visit's language. */
export function wordingOf(_world: World): typeof WORDING {
  return WORDING;
}
