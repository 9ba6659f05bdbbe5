import { perLocale, pluralCategory } from '../../expression/evaluate/locale.ts';
import { member } from '../../expression/json.ts';
import { LABEL_FORMS } from './labels.ts';
import type { Language, Phrase } from './language.ts';

/** The languages that every built-in message is written in. */
export const SHIPPED_LANGUAGES = ['en', 'es'] as const;

export type ShippedLanguage = (typeof SHIPPED_LANGUAGES)[number];

/** `holes` names its arguments in order. The one named `count` picks the plural form. */
export type Message = Record<ShippedLanguage, Phrase> & { holes?: readonly string[] };

interface Messages {
  readonly [name: string]: Message | Messages;
}

/** A list is printed as "a, b and c". */
type Filling = string | number | readonly string[];

type Fillings<Holes extends readonly string[]> = { [Position in keyof Holes]: Filling };

type Said<Tree> = Tree extends { holes: infer Holes extends readonly string[] }
  ? (...fillings: Fillings<Holes>) => string
  : Tree extends Message
    ? string
    : { readonly [Name in keyof Tree]: Said<Tree[Name]> };

/** One feature's built-in messages. */
export interface Words<Spoken = unknown> {
  /** By the id that a catalogue knows it by, such as `checks.tooShort`. */
  messages: ReadonlyMap<string, Message>;
  /** Texts, and functions for the messages with holes. English by default. */
  in: (language?: Language) => Spoken;
}

const ENGLISH: Pick<Language, 'locale' | 'messages'> = { locale: 'en-US', messages: {} };

const listFormat = perLocale((locales) => new Intl.ListFormat(locales));

const isMessage = (node: Message | Messages): node is Message => 'en' in node;

export function shippedLanguageOf(locale: string): ShippedLanguage | undefined {
  return SHIPPED_LANGUAGES.find((language) => language === locale.split('-')[0]);
}

function fill(phrase: Phrase, locale: string, fillings: ReadonlyMap<string, Filling | undefined>): string {
  const category = (): Intl.LDMLPluralRule => pluralCategory(Number(fillings.get('count')), locale);
  const text = typeof phrase === 'string' ? phrase : (phrase[category()] ?? phrase.other);
  return text.replace(/\{\{\s*(\w+)(?::(\w+))?\s*\}\}/g, (hole, name: string, form: string | undefined) => {
    const filling = fillings.get(name) ?? hole;
    const printed = typeof filling === 'object' ? listFormat(locale, undefined).format(filling) : String(filling);
    return LABEL_FORMS.get(form ?? '')?.(printed) ?? printed;
  });
}

function say(id: string, message: Message, language: typeof ENGLISH): unknown {
  const own = member(language.messages, id) as Phrase | null;
  const shipped = shippedLanguageOf(language.locale);
  const phrase = own ?? message[shipped ?? 'en'];
  const locale = own !== null || shipped ? language.locale : ENGLISH.locale;
  const { holes } = message;
  if (!holes) return fill(phrase, locale, new Map());
  return (...fillings: Filling[]) => fill(phrase, locale, new Map(holes.map((name, at) => [name, fillings[at]])));
}

function mapMessages(tree: Messages, prefix: string, change: (id: string, message: Message) => unknown): unknown {
  return Object.fromEntries(
    Object.entries(tree).map(([name, node]) => {
      const id = `${prefix}.${name}`;
      return [name, isMessage(node) ? change(id, node) : mapMessages(node, id, change)];
    }),
  );
}

/** `name` and the keys make up the ids in people's catalogues, so they must never change. List it in `all-words.ts`. */
export function defineWords<const Tree extends Messages>(name: string, tree: Tree): Words<Said<Tree>> {
  const messages = new Map<string, Message>();
  mapMessages(tree, name, (id, message) => messages.set(id, message));
  const spoken = new WeakMap<object, Said<Tree>>();
  return {
    messages,
    in(language: typeof ENGLISH = ENGLISH) {
      const said = spoken.get(language) ?? (mapMessages(tree, name, (...each) => say(...each, language)) as Said<Tree>);
      spoken.set(language, said);
      return said;
    },
  };
}
