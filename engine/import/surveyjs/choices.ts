import { isSame } from '../../expression/json.ts';
import type { Source } from '../source.ts';
import { printed } from './loose.ts';
import { type Choice, filled, isOn, type Question, type Survey } from './model.ts';
import { entryOf } from './shapes.ts';

const MAX_GENERATED = 1000;

const SPECIALS = [
  { keys: ['showNoneItem', 'hasNone'], value: 'none', text: 'noneText', word: 'None', isExclusive: true },
  { keys: ['showRefuseItem'], value: 'refused', text: 'refuseText', word: 'Refuse to answer', isExclusive: true },
  { keys: ['showDontKnowItem'], value: 'dontknow', text: 'dontKnowText', word: "Don't know", isExclusive: true },
  {
    keys: ['showOtherItem', 'hasOther'],
    value: 'other',
    text: 'otherText',
    word: 'Other (describe)',
    isExclusive: false,
  },
];

function listed(list: Source | undefined): Choice[] {
  return (list?.items() ?? []).flatMap((source) => {
    const entry = entryOf(source);
    return entry ? { ...entry, source, isExclusive: source.type === 'object' && isOn(source, 'isExclusive') } : [];
  });
}

function stepped(from: number, to: number, step: number, source: Source): Choice[] {
  const length = Math.floor((to - from) / (step > 0 ? step : 1) + 1e-9) + 1;
  if (length > MAX_GENERATED) source.note(`Only the first ${MAX_GENERATED} numbers are offered.`);
  return Array.from({ length: Math.min(length, MAX_GENERATED) }, (_, index) => ({
    value: Number((from + index * (step > 0 ? step : 1)).toFixed(9)),
  }));
}

function ofRating(source: Source): Choice[] {
  const [min = 1, max, step = 1, count] = ['rateMin', 'rateMax', 'rateStep', 'rateCount'].map((key) =>
    source.get(key)?.number(),
  );
  source.get('autoGenerate')?.flag();
  const values = listed(source.get('rateValues'));
  return values.length > 0
    ? values
    : stepped(min, max ?? (count === undefined ? 5 : min + (count - 1) * step), step, source);
}

function ofBoolean(source: Source): Choice[] {
  return [
    { value: source.get('valueTrue')?.value() ?? true, text: source.get('labelTrue'), word: 'Yes' },
    { value: source.get('valueFalse')?.value() ?? false, text: source.get('labelFalse'), word: 'No' },
  ];
}

function copied({ source, peers }: Question, survey: Survey): Choice[] {
  const setting = filled(source, 'choicesFromQuestion');
  const name = setting?.text()?.toLowerCase();
  if (name === undefined) return [];
  const [from] =
    (/^(row|panel)\./.test(name)
      ? peers?.get(name.replace(/^\w+\./, ''))
      : (survey.directory.get(name) ?? peers?.get(name))) ?? [];
  if (from?.shape !== 'choice' && from?.shape !== 'choices') {
    setting?.omit('Choices can be taken only from another question that has choices.');
    return [];
  }
  const mode = source.get('choicesFromQuestionMode')?.text() ?? 'all';
  const plain = choicesOf(from, survey).filter(({ word }) => word === undefined);
  return plain.map(({ value, text }) => ({ value, text, copied: { from, mode } }));
}

function ofSelect(question: Question, survey: Survey): Choice[] {
  const { source, parent } = question;
  const matrix = parent?.type === 'row' ? parent.parent : parent;
  const shared = matrix?.type.startsWith('matrix') ? matrix.source.get('choices') : undefined;
  const taken = copied(question, survey);
  const choices = taken.length > 0 ? taken : listed(source.get('choices') ?? shared);
  const [min = 0, max = 0, step = 1] = ['choicesMin', 'choicesMax', 'choicesStep'].map((key) =>
    source.get(key)?.number(),
  );
  if (max > min) choices.push(...stepped(min, max, step, source));

  const setting = source.get('choicesOrder');
  const order = setting?.text();
  const labelOf = ({ text, value }: Choice): string =>
    survey.languages.versionsOf(text)?.get(survey.languages.own) ?? printed(value);
  if (order === 'asc' || order === 'desc')
    choices.sort(
      (a, b) =>
        (order === 'asc' ? 1 : -1) * labelOf(a).localeCompare(labelOf(b), survey.languages.own, { numeric: true }),
    );
  if (order === 'random') setting?.omit('Choices keep their order.', 'look');

  const specials = SPECIALS.filter(({ keys }) => isOn(source, ...keys));
  return choices.length === 0 && source.get('choicesByUrl', 'choicesFromQuestion')
    ? []
    : [...choices, ...specials.map(({ text, ...special }) => ({ ...special, text: source.get(text) }))];
}

/** None for a question whose choices cannot be known, which is then asked as text. */
export function choicesOf(question: Question, survey: Survey): Choice[] {
  if (question.choices) return question.choices;
  const { source, type, parent } = question;
  // Two questions may take their choices from each other.
  question.choices = [];
  const found =
    type === 'row'
      ? listed(parent?.source.get('columns'))
      : type === 'rating'
        ? ofRating(source)
        : type === 'boolean'
          ? ofBoolean(source)
          : ofSelect(question, survey);
  for (const choice of found) {
    if (question.choices.some(({ value }) => isSame(value, choice.value)))
      (choice.source ?? source).note('Another choice has the same value, so only the first is offered.', 'omitted');
    else question.choices.push(choice);
  }
  return question.choices;
}
