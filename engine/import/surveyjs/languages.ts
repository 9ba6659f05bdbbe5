import { knownLocale } from '../../compiler/translate/catalogue.ts';
import { isForbiddenName } from '../../expression/json.ts';
import type { Draft } from '../draft.ts';
import type { Source } from '../source.ts';

/** SurveyJS's codes that are not the standard ones. */
const CODES = new Map(Object.entries({ gr: 'el', ua: 'uk', cz: 'cs', rs: 'sr', mm: 'my', tel: 'te' }));

/** What a survey shows without saying so, and what the conversion adds, in the languages of the built-in messages. */
const SPANISH = new Map(
  Object.entries({
    Yes: 'Sí',
    No: 'No',
    None: 'Ninguno',
    'Other (describe)': 'Otro (describa)',
    'Please describe': 'Describa',
    'Refuse to answer': 'Prefiero no responder',
    "Don't know": 'No lo sé',
    Start: 'Empezar',
    Complete: 'Finalizar',
    Continue: 'Continuar',
    'Check your answers': 'Revise sus respuestas',
    'Thank you': 'Gracias',
    'Your reference is': 'Su referencia es',
    'an answer is needed.': 'se necesita una respuesta.',
    'this answer is not valid.': 'esta respuesta no es válida.',
    'each row needs a different answer.': 'cada fila necesita una respuesta distinta.',
    'this cannot be chosen with others.': 'no se puede elegir junto con otras opciones.',
    'choose at least': 'elija como mínimo',
    'choose at most': 'elija como máximo',
  }),
);

export const wordIn = (locale: string, english: string): string =>
  /^es\b/.test(locale) ? (SPANISH.get(english) ?? english) : english;

const localeOf = (code: string): string | undefined => knownLocale(CODES.get(code.toLowerCase()) ?? code);

/** A text by locale. The journey's own is always there. */
export type Versions = Map<string, string>;

/** The journey's language, and the translations of its texts. */
export class Languages {
  readonly own: string;
  /** Those that the survey has texts in. */
  private readonly others = new Set<string>();
  /** By locale, text and place. */
  private readonly translations = new Map<string, Map<string, Map<string, string>>>();

  /** Where each translation is written. */
  private readonly origins: { locale: string; text: string; source: Source }[] = [];

  constructor(survey: Source) {
    const setting = survey.get('locale');
    const code = setting?.text() ?? '';
    const locale = code === '' || code === 'default' ? 'en' : localeOf(code);
    if (!locale) setting?.omit('This is not a known language, so the journey is in English.');
    this.own = locale ?? 'en';
    if (!/^e[ns]\b/.test(this.own))
      setting?.note(
        'Words that the survey leaves to SurveyJS, such as "Yes", "Other" and "Complete", are in English in the screens. Reword them there.',
      );
  }

  /** Reads a text that is plain, or written as `{ "default": …, "de": … }`. */
  versionsOf(source: Source | undefined): Versions | undefined {
    if (source?.type !== 'object') {
      const text = source?.type === 'boolean' ? JSON.stringify(source.value()) : source?.text();
      return text?.trim() ? new Map([[this.own, text]]) : undefined;
    }
    const versions: Versions = new Map();
    for (const member of source.members()) {
      const locale = member.key === 'default' ? member.key : localeOf(member.key);
      const text = member.text();
      if (!locale) member.omit(`"${member.key}" is not a known language.`);
      else if (text?.trim()) versions.set(locale, text);
    }
    const usual = versions.get('default');
    versions.delete('default');
    if (usual !== undefined && versions.has(this.own) && !versions.has('en')) versions.set('en', usual);
    const own = versions.get(this.own) ?? usual ?? [...versions.values()][0];
    for (const locale of versions.keys()) if (locale !== this.own) this.others.add(locale);
    return own === undefined ? undefined : versions.set(this.own, own);
  }

  /** Notes the translations of a finished text, and gives the text itself. */
  record(versions: Versions, place: string, source?: Source): string {
    const own = versions.get(this.own) ?? '';
    for (const member of source?.type === 'object' ? source.members() : []) {
      this.origins.push({
        locale: localeOf(member.key === 'default' ? 'en' : member.key) ?? '',
        text: own,
        source: member,
      });
    }
    for (const [locale, text] of versions) {
      const texts = this.translations.get(locale) ?? new Map<string, Map<string, string>>();
      const places = texts.get(own) ?? new Map<string, string>();
      this.translations.set(locale, texts.set(own, places.set(place, text)));
    }
    return own;
  }

  writeTo(draft: Draft): void {
    draft.journey.locale = this.own === 'en' ? undefined : this.own;
    for (const locale of this.others) {
      const entries = [...(this.translations.get(locale) ?? [])].map(([own, places]) => {
        const [text, other] = new Set(places.values());
        const exceptions = [...places].filter(([place, each]) => each !== text && place !== '');
        return [
          isForbiddenName(own) ? `${own} ` : own,
          other === undefined ? text : { text, at: Object.fromEntries(exceptions) },
        ] as const;
      });
      const texts = Object.fromEntries(entries);
      for (const { text, source } of this.origins.filter((each) => each.locale === locale))
        draft.entryFrom(source, texts, text);
      draft.translations.set(locale, { texts });
    }
  }
}
