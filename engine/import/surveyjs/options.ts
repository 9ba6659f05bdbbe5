import type { Block, Drafted } from '../draft.ts';
import { asData, asTemplate } from '../escape.ts';
import { all, ALWAYS, any, equals, includes, not, whenOf } from '../logic.ts';
import type { Source } from '../source.ts';
import { atom, constant, dot, type Term } from '../terms.ts';
import { choicesOf } from './choices.ts';
import { compare } from './compare.ts';
import { wordIn } from './languages.ts';
import { asRead, printed } from './loose.ts';
import { type Choice, filled, type Question, type Scope } from './model.ts';
import { labelOf, ownWords, textOf } from './texts.ts';
import { conditionFrom } from './translate.ts';
import { answerOf, type Limits } from './validators.ts';

const MOST_RATINGS = 11;

/** When an entry of a list is offered. Its own condition overrules the one that `list` has for all its entries. */
export function offerOf(
  entry: Source | undefined,
  value: Choice['value'],
  list: Source,
  listName: string,
  scope: Scope,
): Term {
  const conditions = ['visibleIf', 'enableIf'].map((key) => {
    const shared = filled(list, `${listName}${key.replace(/^./, (letter) => letter.toUpperCase())}`);
    const own = entry?.type === 'object' ? filled(entry, key) : undefined;
    shared?.text();
    if (key === 'enableIf') (own ?? shared)?.note('What SurveyJS would grey out is hidden instead.');
    return conditionFrom(own ?? shared, { ...scope, item: value }) ?? ALWAYS;
  });
  return all(...conditions);
}

function whenOffered(choice: Choice, question: Question, scope: Scope): Term {
  const { source, value, word, copied } = choice;
  if (word !== undefined) return ALWAYS;
  const [list, listName] =
    question.type === 'row' ? [question.parent?.source ?? question.source, 'columns'] : [question.source, 'choices'];
  const own = offerOf(source, value, list, listName, scope);
  if (!copied) return own;
  const original = choicesOf(copied.from, scope.survey).find((each) => each.value === value);
  const isThere = original && !original.copied ? whenOffered(original, copied.from, scope) : ALWAYS;
  if (copied.mode !== 'selected' && copied.mode !== 'unselected') return all(own, isThere);
  const isChosen = compare('anyof', answerOf(copied.from, scope), constant([asRead(value)]));
  return all(own, copied.mode === 'selected' ? isChosen : all(isThere, not(isChosen)));
}

export function optionsOf(question: Question, scope: Scope, hasPictures = false): Drafted[] {
  return choicesOf(question, scope.survey).map((choice) => {
    const picture = hasPictures && choice.source?.type === 'object' ? choice.source.get('imageLink') : undefined;
    const option = {
      value: asData(choice.value),
      label: labelOf(choice, scope),
      image: pictureOf(picture),
      when: whenOf(whenOffered(choice, question, scope)),
    };
    return choice.source ? scope.survey.draft.from(choice.source, option) : option;
  });
}

export function pictureOf(source: Source | undefined): string | undefined {
  const url = source?.text();
  if (url === undefined || /^https?:\/\//i.test(url)) return url && asTemplate(url);
  source?.omit('Only a picture with a full web address is carried over. Put this one in assets/.');
  return undefined;
}

function ratingField(question: Question, scope: Scope): Block | undefined {
  const { source } = question;
  const choices = choicesOf(question, scope.survey);
  const min = choices[0]?.value;
  if (
    typeof min !== 'number' ||
    !Number.isInteger(min) ||
    Math.abs(min) > 50 ||
    choices.length < 2 ||
    choices.length > MOST_RATINGS
  )
    return undefined;
  const isPlain = ({ value, text, source: entry }: Choice, index: number): boolean =>
    value === min + index && !text && (entry?.type !== 'object' || entry.members().length === 1);
  if (!choices.every(isPlain)) return undefined;
  const style = source.get('rateType', 'rateDisplayMode');
  if (style?.text() === 'smileys') style.omit('The scale shows numbers.', 'look');
  return {
    type: 'rating',
    min: min === 1 ? undefined : min,
    max: choices.at(-1)?.value,
    look: style?.text() === 'stars' ? 'stars' : undefined,
    minLabel: textOf(source.get('minRateDescription', 'mininumRateDescription'), scope),
    maxLabel: textOf(source.get('maxRateDescription', 'maximumRateDescription'), scope),
  };
}

function addListRules(question: Question, scope: Scope, limits: Limits): void {
  const { source } = question;
  const value = atom('value', 'list', { nullable: false });
  for (const choice of choicesOf(question, scope.survey).filter(({ isExclusive }) => isExclusive)) {
    const test = any(not(includes(value, constant(choice.value))), equals(dot(value, 'length', 'number'), constant(1)));
    const complaint = 'this cannot be chosen with others.';
    const message = textOf(choice.text, scope, asTemplate, (label, locale) => `${label}: ${wordIn(locale, complaint)}`);
    const { own } = scope.survey.languages;
    limits.rule(
      source,
      test,
      message ??
        (choice.word
          ? ownWords(scope, (say) => `${say(choice.word ?? '')}: ${say(complaint)}`)
          : `${asTemplate(printed(choice.value))}: ${wordIn(own, complaint)}`),
    );
  }
  for (const [key, operator] of [
    ['minSelectedChoices', '>='],
    ['maxSelectedChoices', '<='],
  ] as const) {
    const setting = source.get(key);
    if (setting) limits.count(setting, operator, setting.number());
  }
}

export function choiceField(question: Question, scope: Scope, limits: Limits): Block {
  const { source, type, shape } = question;
  const rating = type === 'rating' && ratingField(question, scope);
  if (rating) return rating;
  if (choicesOf(question, scope.survey).length === 0) {
    source.note('No choices could be carried over, so this is asked as text.');
    return { type: 'text' };
  }
  if (shape === 'choices') {
    addListRules(question, scope, limits);
    return { type: 'checkboxes', options: optionsOf(question, scope) };
  }
  if (type === 'imagepicker') return { type: 'cards', options: optionsOf(question, scope, true) };
  if (type !== 'dropdown') return { type: 'radio', options: optionsOf(question, scope) };
  return {
    type: 'select',
    placeholder: textOf(source.get('placeholder', 'optionsCaption'), scope),
    options: optionsOf(question, scope),
  };
}
