import { type Block, type Checks, demand, within } from '../draft.ts';
import { isAnswered, whenOf } from '../logic.ts';
import { constant, templateOf, type Term } from '../terms.ts';
import { asAnswer } from './coerce.ts';
import { compare } from './compare.ts';
import { dateField, fileField, numberField, textField } from './inputs.ts';
import { filled, isOn, type Question, type Scope } from './model.ts';
import { choiceField } from './options.ts';
import { complaintOf, hintOf, textOf, titleOf, wordOf } from './texts.ts';
import { attempt, conditionFrom, translate } from './translate.ts';
import { answerOf, Limits } from './validators.ts';

/** When an answer is needed. `requiredIf` overrules `isRequired`. */
export function needOf({ source }: Question, scope: Scope): Term {
  const isRequired = isOn(source, 'isRequired');
  return conditionFrom(filled(source, 'requiredIf'), scope) ?? constant(isRequired);
}

export function demandAnswer(
  question: Question,
  scope: Scope,
  checks: Checks,
  when: Term,
  answer = answerOf(question, scope),
): void {
  const { source, name } = question;
  if (when.value === false) return;
  const message =
    textOf(source.get('requiredErrorText'), scope) ?? complaintOf(question, scope, 'an answer is needed.');
  const test = isAnswered(answer);
  demand(scope.survey.draft, source.get('requiredIf', 'isRequired') ?? source, checks, {
    when,
    test,
    message,
    focus: answer.kind === 'group' ? undefined : name,
  });
}

export function defaultOf(question: Question, scope: Scope): unknown {
  const { source, initial, type } = question;
  const own = type === 'row' ? undefined : source;
  const follows = own && !filled(own, 'setValueIf') ? filled(own, 'setValueExpression') : undefined;
  follows?.note('The answer follows this until the visitor changes it, and then stays as they left it.');
  const expression = follows ?? (own && filled(own, 'defaultValueExpression'));
  const fixed = expression ? undefined : (initial ?? (own && filled(own, 'defaultValue')));
  const place = expression ?? fixed;
  const given = fixed?.value();
  if (!place || given === 'indeterminate') return undefined;
  const term = given === undefined ? translate(expression, scope) : constant(given);
  const answer = term && term.kind !== 'nothing' && attempt(place, () => asAnswer(term, answerOf(question, scope)));
  return answer ? templateOf(answer) : undefined;
}

function ownKeys(question: Question, scope: Scope, limits: Limits): Block {
  switch (question.shape) {
    case 'text':
      return textField(question, scope, limits);
    case 'number':
      return numberField(question, scope, limits);
    case 'date':
      return dateField(question, scope, limits);
    case 'file':
      return fileField(question);
    case 'checkbox':
      question.source
        .get('renderAs', 'displayMode')
        ?.note('An untouched box is false rather than unanswered, and a required one must be ticked.');
      return { type: 'checkbox' };
    default:
      return choiceField(question, scope, limits);
  }
}

function autocompleteOf({ source, repeat }: Question, type: unknown): string | undefined {
  if (!['text', 'textarea', 'email', 'number', 'date', 'select'].includes(String(type))) return undefined;
  const inputType = type === 'text' && !repeat ? source.get('inputType')?.text() : undefined;
  return (
    filled(source, 'autocomplete', 'autoComplete')?.text() ??
    (inputType === 'tel' || inputType === 'url' ? inputType : undefined)
  );
}

export function fieldOf(question: Question, scope: Scope, outer: Checks, when: Term): Block {
  const { source, name } = question;
  const checks = within(outer, when);
  const limits = new Limits(question, scope);
  const need = needOf(question, scope);
  const isRequired = need.value === true || (need.value === undefined && need.code === when.code);
  if (need.value !== false) limits.messages.required = textOf(source.get('requiredErrorText'), scope);
  const { type, ...own } = ownKeys(question, scope, limits);
  limits.addValidators(checks, isRequired);
  const limited = { type, ...limits.keys() };
  const block = {
    type,
    name,
    label: titleOf(question, scope),
    hint: hintOf(source.get('description'), scope),
    when: whenOf(when),
    optional: need.value === false || undefined,
    requiredWhen: isRequired || need.value === false ? undefined : need.code,
    autocomplete: autocompleteOf(question, limited.type),
    default: question.shape === 'file' ? undefined : defaultOf(question, scope),
    ...own,
    ...limits.keys(),
  };
  question.block = block;
  return scope.survey.draft.from(source, block);
}

/** The box for "Other", which must be filled while that is chosen, or the box for a comment. */
export function commentOf(question: Question, scope: Scope, when: Term): Block[] {
  const { source, comment } = question;
  if (!comment) return [];
  const isOther = comment.type === 'other';
  const answer = answerOf(question, scope);
  if (isOther && !answer.options) return [];
  for (const place of isOther ? [source, scope.survey.source] : []) {
    const setting = place.get('storeOthersAsComment');
    if (setting?.value() === false) setting.note('The answer is "other", and what was typed is stored beside it.');
  }
  const inner = { ...scope, owner: comment };
  const required = isOther ? textOf(source.get('otherErrorText'), inner) : undefined;
  const longest = scope.survey.source.get('maxCommentLength', 'maxOthersLength')?.number() ?? 0;
  const block = {
    type: isOther ? 'text' : 'textarea',
    name: comment.name,
    label:
      textOf(isOther ? undefined : source.get('commentText', 'otherText'), inner) ?? wordOf('Please describe', inner),
    when: whenOf(isOther ? compare('anyof', answer, constant(['other'])) : when),
    optional: isOther ? undefined : true,
    placeholder: textOf(
      source.get('otherPlaceholder', 'otherPlaceHolder', 'commentPlaceholder', 'commentPlaceHolder'),
      inner,
    ),
    maxLength: longest > 0 ? longest : undefined,
    messages: required === undefined ? undefined : { required },
  };
  comment.block = block;
  return [scope.survey.draft.from(source, block)];
}
