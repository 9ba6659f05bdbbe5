import { inEnglish } from '../../engine/compiler/translate/built-in.ts';
import type { Catalogue } from '../../engine/compiler/translate/catalogue.ts';
import { isBlank, Lexicon } from '../../engine/compiler/translate/lexicon.ts';
import { isOwnLocale, type Sound, textsAskedOf } from '../../engine/compiler/translate/translate.ts';
import { pluralCategories } from '../../engine/expression/evaluate/locale.ts';
import { isObject, type Json } from '../../engine/expression/json.ts';
import { BUILT_IN_MESSAGES } from '../../engine/runtime/language/all-words.ts';
import { shippedLanguageOf } from '../../engine/runtime/language/define-words.ts';

/** Every key that one of a catalogue's sections may have, in order, with the empty entry of each that it should have. */
export type Section = Map<string, Json | undefined>;

export type Sections = Record<'texts' | 'builtIn', Section>;

function emptyMessage(id: string, locale: string): Json {
  const forms = BUILT_IN_MESSAGES.get(id)?.holes?.includes('count') ? pluralCategories(locale) : ['text'];
  return { description: inEnglish(id), ...Object.fromEntries(forms.map((form) => [form, ''])) };
}

export function sectionsFor(sound: Sound, catalogue: Pick<Catalogue, 'locale' | 'texts'>): Sections {
  const { locale } = catalogue;
  const isOwn = isOwnLocale(locale, sound.program);
  const isShipped = shippedLanguageOf(locale) !== undefined;
  const texts = textsAskedOf(sound, new Lexicon(catalogue));
  return {
    texts: new Map(Array.from(texts, ([key, { isOptional }]) => [key, isOwn || isOptional ? undefined : ''])),
    builtIn: new Map(
      Array.from(BUILT_IN_MESSAGES.keys(), (id) => [id, isShipped ? undefined : emptyMessage(id, locale)]),
    ),
  };
}

/** Whether an entry has no translation in it. */
export function isUntranslated(entry: Json): boolean {
  if (!isObject(entry)) return typeof entry !== 'string' || isBlank(entry);
  return Object.entries(entry).every(([key, inner]) => key === 'description' || isUntranslated(inner));
}
