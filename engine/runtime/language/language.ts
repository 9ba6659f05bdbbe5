import type { Expr } from '../../expression/ast.ts';
import type { Rich } from '../program/blocks.ts';
import type { Program } from '../program/program.ts';

/** A built-in message with `{{name}}` holes, or one for each plural form of its `count`. */
export type Phrase = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** All that one language adds to a program. Nothing else in the program depends on it. */
export interface Translation {
  title?: string;
  /** Built-in messages, by id. */
  messages: Record<string, Phrase>;
  /** What is shown in place of the text at each path of the program, such as `screens/0/title`. */
  texts: Record<string, Expr | Rich>;
  /** Values as they are shown, under ids that only `texts` and these read. */
  values: Record<string, Expr>;
}

/** One of the languages that a journey is written in. */
export interface Language {
  locale: string;
  direction: 'ltr' | 'rtl';
  /** The journey's title. */
  title: string;
  messages: Translation['messages'];
}

type Translated = Pick<Program, 'title' | 'locale' | 'translations'>;

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa'];

function likely(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
}

/** The journey's own first. */
export function localesOf({ locale, translations = {} }: Translated): string[] {
  return [...new Set([locale, ...Object.keys(translations)])];
}

/** Of those in the same language and script: the same tag, else one for the same region, else the most general. */
export function closestLocale(wanted: string, offered: readonly string[]): string | undefined {
  const { language, script, region } = likely(wanted) ?? {};
  const kin = offered.filter((tag) => language && likely(tag)?.language === language && likely(tag)?.script === script);
  return (
    kin.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
    kin.find((tag) => likely(tag)?.region === region) ??
    kin.find((tag) => tag === language) ??
    kin[0]
  );
}

const languages = new WeakMap<Translated, Map<string, Language>>();

/** The language that a visitor with this locale reads the journey in. It is the same object every time. */
export function languageFor(program: Translated, wanted: string = program.locale): Language {
  const known = languages.get(program) ?? new Map<string, Language>();
  languages.set(program, known);
  const exact = known.get(wanted);
  if (exact) return exact;
  const locale = (program.translations && closestLocale(wanted, localesOf(program))) ?? program.locale;
  const { title = program.title, messages = {} } = program.translations?.[locale] ?? {};
  const direction = RIGHT_TO_LEFT_SCRIPTS.includes(likely(locale)?.script ?? '') ? 'rtl' : 'ltr';
  const language = known.get(locale) ?? { locale, direction, title, messages };
  known.set(locale, language);
  return language;
}
