import { asData, asMarkdown, asTemplate } from '../escape.ts';
import { complaintAbout } from '../names.ts';
import type { Source } from '../source.ts';
import { atom, bracketed, RANKS, type Term, Unsayable } from '../terms.ts';
import { choicesOf } from './choices.ts';
import { type Versions, wordIn } from './languages.ts';
import { printed } from './loose.ts';
import { type Choice, fullNameOf, type Question, type Scope } from './model.ts';
import { type Reference, resolve } from './references.ts';
import { entryOf } from './shapes.ts';

/** A name in braces. SurveyJS leaves alone one that holds a colon, as a style rule does. */
const PIPE = /\{([^{}:]+)\}/g;

type Finish = (text: string, locale: string) => string;

/** How an entry of a catalogue names the place. */
function placeOf({ owner, survey, page }: Scope): string {
  const isField = owner && !['panel', 'content', 'computed'].includes(owner.shape);
  const id = survey.pages[page]?.id;
  return isField ? `answers.${fullNameOf(owner)}` : id ? `screens.${id}` : '';
}

/** The table of a question's labels, so that a text can print the label of an answer. */
function labelsOf(question: Question, scope: Scope): string {
  const { survey } = scope;
  const choices = choicesOf(question, survey);
  const known = survey.written.get(choices)?.term.code;
  if (known) return known;
  const id = survey.valueNames.claim(`${question.name} labels`, 'value');
  survey.written.set(choices, { term: atom(`values.${id}`, 'list'), reads: new Set() });
  const outside = { survey, page: -1 };
  survey.draft.values[id] = {
    value: choices.map((choice) => ({
      value: asData(choice.value),
      label: labelOf(choice, outside) ?? asTemplate(printed(choice.value)),
    })),
  };
  return `values.${id}`;
}

function shown({ term, question }: Reference, scope: Scope): Term {
  if (term.kind === 'group' || question?.shape === 'repeat')
    throw new Unsayable('A text cannot print several answers as one.');
  if (question?.shape === 'file' && term.kind === 'list') return atom(`${term.code}.map(file => file.name)`, 'list');
  if (!question || !term.options || (question.shape !== 'choice' && question.shape !== 'choices')) return term;
  if (choicesOf(question, scope.survey).every(({ text, word }) => !text && !word)) return term;
  const labels = labelsOf(question, scope);
  const answer = bracketed(term, RANKS.atom);
  return atom(
    term.kind === 'list'
      ? `${labels}.filter(each => ${answer}.includes(each.value)).map(each => each.label)`
      : `${labels}.find(each => each.value == ${answer}).label`,
    'text',
  );
}

/** A template for a text in which `{name}` prints an answer. A name that the survey lacks stays as it is written. */
export function piped(text: string, scope: Scope, escape = asTemplate): string {
  let result = '';
  let from = 0;
  for (const { 0: whole, 1: name = '', index } of text.matchAll(PIPE)) {
    try {
      const reference = resolve(name.trim(), scope);
      if (!reference) {
        scope.at?.note(`Nothing in the survey is called ${JSON.stringify(name)}, so the braces are shown as they are.`);
        continue;
      }
      // In a text, the position of a panel counts from 1.
      const code = /^(visible)?panelindex$/i.test(name.trim()) ? 'index + 1' : shown(reference, scope).code;
      result += escape(text.slice(from, index)) + (code === 'null' ? '' : `{{${code}}}`);
      from = index + whole.length;
    } catch (error) {
      if (!(error instanceof Unsayable)) throw error;
      scope.at?.note(`${error.message} The braces are shown as they are.`);
    }
  }
  return result + escape(text.slice(from));
}

export function recorded(versions: Versions, scope: Scope, finish: Finish, source?: Source): string {
  return scope.survey.languages.record(
    new Map([...versions].map(([locale, text]) => [locale, finish(text, locale)])),
    placeOf(scope),
    source,
  );
}

/** A text of the survey as a template, with its translations noted. `finish` makes something more of each version. */
export function textOf(
  source: Source | undefined,
  scope: Scope,
  escape = asTemplate,
  finish: Finish = (text) => text,
): string | undefined {
  const versions = scope.survey.languages.versionsOf(source);
  const inner = { ...scope, at: scope.at && source };
  return versions && recorded(versions, scope, (text, locale) => finish(piped(text, inner, escape), locale), source);
}

export const hintOf = (source: Source | undefined, scope: Scope): string | undefined =>
  textOf(source, scope, asMarkdown);

/** Words that the survey does not supply. */
export function ownWords(scope: Scope, write: (say: (english: string) => string) => string): string {
  const versions = new Map([scope.survey.languages.own, 'en', 'es'].map((locale) => [locale, '']));
  return recorded(versions, scope, (_, locale) => write((english) => wordIn(locale, english)));
}

export const wordOf = (english: string, scope: Scope): string => ownWords(scope, (say) => say(english));

export const labelOf = ({ text, word }: Choice, scope: Scope): string | undefined =>
  textOf(text, scope) ?? (word && wordOf(word, scope));

function titleSourceOf({ source, type }: Question): Source | undefined {
  if (type === 'row') return entryOf(source)?.text;
  if (source.type !== 'object') return undefined;
  return source.get(...(type === 'boolean' ? ['title', 'label'] : ['title']));
}

/** A question without a title shows its name. */
export function titleOf(
  question: Question,
  scope: Scope,
  escape = asTemplate,
  finish: Finish = (text) => text,
): string {
  const name = (question.type === 'row' ? undefined : question.source.get('name')?.text()) ?? question.given;
  return (
    textOf(titleSourceOf(question), scope, escape, finish) ??
    finish(escape(name || question.name), scope.survey.languages.own)
  );
}

/** A message that the survey does not word, which names its question. */
export function complaintOf(question: Question, scope: Scope, english: string, count?: number): string {
  return titleOf(question, { ...scope, at: undefined }, asTemplate, (title, locale) =>
    complaintAbout(title, `${wordIn(locale, english)}${count === undefined ? '' : ` ${count}.`}`),
  );
}
