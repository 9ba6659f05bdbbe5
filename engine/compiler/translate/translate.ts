import type { Expr } from '../../expression/ast.ts';
import type { Translation } from '../../runtime/language/language.ts';
import type { Rich } from '../../runtime/program/blocks.ts';
import type { Program } from '../../runtime/program/program.ts';
import type { Finding } from '../finding.ts';
import { located } from '../located.ts';
import type { Model } from '../model/model.ts';
import type { LinesOf } from '../source/json/read-json-file.ts';
import { builtInOf } from './built-in.ts';
import { type Catalogue, knownLocale } from './catalogue.ts';
import { Lexicon, type UsedText } from './lexicon.ts';
import { Translator } from './translator.ts';
import type { Writings } from './written.ts';

export interface Sound {
  model: Model;
  program: Program;
  writings: Writings;
}

/** They hold no text that is shown, or none that is shown unless another text prints it. */
const UNREAD = ['form', 'limits', 'config', 'vars', 'values', 'migrations', 'translations', 'event', 'value'];

/** Roughly the order in which a visitor meets things. Other keys come where the empty one is. */
const ORDER = ['screens', 'dialogs', 'title', 'label', 'text', 'hint', '', 'blocks', 'submitLabel', 'submit', 'next'];

const rankOf = (key: string): number => ORDER.indexOf(ORDER.includes(key) ? key : '');

/** Every text of the program that a visitor reads, by its path. */
function textsIn({ program, writings }: Sound): Map<string, Expr | Rich> {
  const found = new Map<string, Expr | Rich>();
  function visit(holder: object, prefix: string): void {
    for (const [key, node] of Object.entries(holder).sort(([a], [b]) => rankOf(a) - rankOf(b)) as [string, unknown][]) {
      if (typeof node !== 'object' || node === null || UNREAD.includes(key)) continue;
      const text = node as Expr | Rich;
      const { form = 'data' } = writings.templates.get(text) ?? {};
      // An option without a label shows its value.
      if (form !== 'data' || ('op' in node && (key === 'label' || key === 'features'))) found.set(prefix + key, text);
      else if (!('op' in node)) visit(node, `${prefix}${key}/`);
    }
  }
  visit(program, '');
  return found;
}

function translateWith(
  sound: Sound,
  originals: Map<string, Expr | Rich>,
  lexicon: Lexicon,
): Omit<Translation, 'messages'> {
  const { model, program, writings } = sound;
  const translator = new Translator(model, writings, lexicon);
  const title = translator.plain(program.title, { path: ['title'], scope: undefined });
  const texts: Translation['texts'] = {};
  for (const [path, text] of originals) {
    const written = writings.templates.get(text);
    const within = { path: [], scope: undefined, items: new Map(), isSentence: false };
    const shown = written ? translator.template(text, written) : translator.expression(text as Expr, within);
    if (shown !== text) texts[path] = shown;
  }
  return { ...(title !== undefined && { title }), texts, values: translator.values };
}

/** What a catalogue may translate, by key, in the journey's order. */
export function textsAskedOf(sound: Sound, lexicon: Lexicon): ReadonlyMap<string, UsedText> {
  translateWith(sound, textsIn(sound), lexicon);
  return lexicon.used;
}

/** A catalogue for the journey's own locale, or just its language, adds no language: it supplies built-in messages. */
export function isOwnLocale(locale: string, program: Pick<Program, 'locale'>): boolean {
  const own = knownLocale(program.locale);
  return locale === own || locale === own?.split('-')[0];
}

/** Adds each catalogue's language to the program. The findings are errors and warnings, in the catalogues. */
export function addTranslations(sound: Sound, catalogues: readonly Catalogue[], linesOf: LinesOf): Finding[] {
  const { program } = sound;
  const originals = textsIn(sound);
  return catalogues.flatMap((catalogue) => {
    const isOwn = isOwnLocale(catalogue.locale, program);
    const lexicon = new Lexicon(catalogue);
    const { messages, faults } = builtInOf(catalogue);
    const translation = { ...translateWith(sound, originals, lexicon), messages };
    program.translations = { ...program.translations, [isOwn ? program.locale : catalogue.locale]: translation };
    return located([...lexicon.faults, ...faults, ...lexicon.advice(!isOwn)], catalogue.locate, linesOf);
  });
}
