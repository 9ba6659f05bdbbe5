import { type Context, createContext, use } from 'react';
import type { Words } from '../engine/runtime/language/define-words.ts';
import type { Language } from '../engine/runtime/language/language.ts';
import { PAGE_WORDS } from '../engine/runtime/language/words/page.ts';
import { type Wording, wordingIn } from '../engine/runtime/wording.ts';

export type Texts = ReturnType<typeof PAGE_WORDS.in> & Wording['controls'] & Pick<Wording, 'skipped'>;

/** One subscription serves the whole page, where one for each field would be asked at every key. */
export const LanguageContext: Context<Language | null> = createContext<Language | null>(null);

export function useLanguage(): Language {
  const language = use(LanguageContext);
  if (language === null) throw new Error('A block can only be drawn inside a journey.');
  return language;
}

/** One feature's built-in messages, in the visit's language. */
export function useWords<Spoken>(words: Words<Spoken>): Spoken {
  return words.in(useLanguage());
}

/** Every word that the renderer adds to a journey's own. The checks' messages are the runtime's. */
export function useTexts(): Texts {
  const language = useLanguage();
  const { controls, skipped } = wordingIn(language);
  return { ...PAGE_WORDS.in(language), ...controls, skipped };
}
