import type { Words } from '../engine/runtime/language/define-words.ts';
import type { Language } from '../engine/runtime/language/language.ts';
import { PAGE_WORDS } from '../engine/runtime/language/words/page.ts';
import { type Wording, wordingIn } from '../engine/runtime/wording.ts';
import { useView } from './visit-context.ts';

export type Texts = ReturnType<typeof PAGE_WORDS.in> & Wording['controls'] & Pick<Wording, 'skipped'>;

export function useLanguage(): Language {
  return useView((view) => view.language());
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
