import type { Words } from '../language/define-words.ts';
import { type Language, languageFor } from '../language/language.ts';
import { type Wording, wordingIn } from '../wording.ts';
import type { World } from './world.ts';

/** The language that the visitor reads, which for a journey without translations is always its own. */
export function languageOf({ program, store }: World): Language {
  return languageFor(program, program.translations && store.fact('visit').locale);
}

/** The built-in messages, in the visit's language. */
export function wordingOf(world: World): Wording {
  return wordingIn(languageOf(world));
}

/** One feature's built-in messages, in the visit's language. */
export function wordsOf<Spoken>(world: World, words: Words<Spoken>): Spoken {
  return words.in(languageOf(world));
}
