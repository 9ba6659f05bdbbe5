import { type Block, type Checks, demand, type Drafted, newChecks } from '../draft.ts';
import { ALWAYS, equals, whenOf } from '../logic.ts';
import type { Source } from '../source.ts';
import { atom, call, dot, templateOf, type Term } from '../terms.ts';
import { orZero } from './arithmetic.ts';
import { blocksOf } from './elements.ts';
import { defaultOf, demandAnswer, needOf } from './fields.ts';
import { filled, isOn, type Question, type Scope, scopeOf } from './model.ts';
import { offerOf, optionsOf } from './options.ts';
import { termOf } from './references.ts';
import { complaintOf, hintOf, textOf, titleOf } from './texts.ts';
import { attempt, conditionFrom, translate } from './translate.ts';
import { answerOf, Limits } from './validators.ts';

const MOST_ROWS = 1000;
const DUPLICATE = 'each row needs a different answer.';

function hasNoRepeats(list: string): Term {
  const answered = dot(atom(list, 'list'), 'filter(each => each != null)', 'list');
  return equals(dot(call('unique', [answered], 'list'), 'length', 'number'), dot(answered, 'length', 'number'));
}

export const rowShown = (row: Question, matrix: Question, scope: Scope): Term =>
  offerOf(row.source, row.given, matrix.source, 'rows', scope);

/** `checks` already allows for the matrix being hidden. */
export function gridOf(question: Question, scope: Scope, checks: Checks): Block | undefined {
  const { source, name, children } = question;
  const { draft } = scope.survey;
  const options = children[0] && optionsOf(children[0], scope);
  if (!options?.length) {
    question.shape = 'omitted';
    source.omit('A matrix needs rows and columns.');
    return undefined;
  }
  const isEachRequired = isOn(source, 'eachRowRequired', 'isAllRowRequired');
  const need = needOf(question, scope);
  if (!isEachRequired) demandAnswer(question, scope, checks, need);
  const unique = source.get('eachRowUnique');
  if (unique?.flag()) {
    const test = hasNoRepeats(`[${children.map((row) => answerOf(row, scope).code).join(', ')}]`);
    demand(draft, unique, checks, { test, message: complaintOf(question, scope, DUPLICATE) });
  }
  new Limits(question, scope).addValidators(checks, false);
  const rows = children.map((row) => {
    const inner = scopeOf(scope.survey, row);
    const required = isEachRequired ? textOf(source.get('requiredErrorText'), inner) : undefined;
    row.block = {
      name: row.name.slice(name.length + 1),
      label: titleOf(row, inner),
      when: whenOf(rowShown(row, question, scope)),
      default: defaultOf(row, inner),
      messages: required && { required },
    };
    return draft.from(row.source, row.block);
  });
  return {
    type: 'grid',
    name,
    label: titleOf(question, scope),
    hint: hintOf(source.get('description'), scope),
    when: undefined,
    optional: isEachRequired ? undefined : true,
    multiple: children[0]?.shape === 'choices' || undefined,
    rows,
    options,
  };
}

/** How many rows there are, or may be. */
function sizeOf(question: Question, scope: Scope, isRequired: boolean): Drafted {
  const { source } = question;
  const noun = question.type === 'paneldynamic' ? 'Panel' : 'Row';
  const countKey = `${noun.toLowerCase()}Count`;
  const [start, least = 0, most] = [countKey, `min${noun}Count`, `max${noun}Count`].map((key) =>
    source.get(key)?.number(),
  );
  const first = Math.max(start ?? (noun === 'Row' ? 2 : 0), least);
  const [canAdd, canRemove] = [
    ['allowAddPanel', 'allowAddRows'],
    ['allowRemovePanel', 'allowRemoveRows'],
  ].map((keys) => source.get(...keys));
  const binding = source.get('bindings')?.get(countKey);
  const expression = filled(source, `${countKey}Expression`);
  const counted = binding ? translate(binding, scope, `{${binding.text() ?? ''}}`) : translate(expression, scope);
  const count = counted && attempt(binding ?? expression ?? source, () => templateOf(orZero(counted)));
  const isFixed = [canAdd?.flag(), canRemove?.flag()].every((flag) => flag === false);
  if (count !== undefined || isFixed)
    return {
      count: typeof count === 'string' ? count : `{{${JSON.stringify(count ?? first)}}}`,
      optional: isRequired ? undefined : true,
    };

  for (const setting of [canAdd, canRemove])
    if (setting?.flag() === false) setting.omit('Rows can be both added and removed, within their limits.');
  const min = Math.max(least, isRequired ? 1 : 0);
  if (first > min && start !== undefined)
    source.get(countKey)?.note(`It starts with its fewest rows, which is ${min}.`);
  return {
    optional: min === 0 || undefined,
    min: min > 1 ? min : undefined,
    max: most === undefined ? undefined : Math.min(most, MOST_ROWS),
    addLabel: textOf(source.get('addPanelText', 'panelAddText', 'addRowText'), scope),
  };
}

function addUniqueRules(question: Question, scope: Scope, limits: Limits): void {
  const { source, members, children } = question;
  const key = filled(source, 'keyName');
  const keyed: [Source | undefined, Question | undefined][] = [
    [key, members.get(key?.text()?.toLowerCase() ?? '')?.[0]],
    ...children
      .filter((column) => isOn(column.source, 'isUnique'))
      .map((column): [Source | undefined, Question] => [column.source.get('isUnique'), column]),
  ];
  for (const [setting, column] of keyed) {
    if (!setting) continue;
    if (!column) setting.omit('The rows have no question of this name.');
    else {
      const cell = termOf(column, 'row', scope);
      const list = `value.map(row => ${column.shape === 'text' ? dot(cell, 'toLowerCase()', 'text').code : cell.code})`;
      limits.rule(
        setting,
        hasNoRepeats(list),
        textOf(source.get('keyDuplicationError'), scope) ?? complaintOf(column, scope, DUPLICATE),
      );
    }
  }
}

export function repeatOf(question: Question, scope: Scope, checks: Checks): Block | undefined {
  const { source, name, children } = question;
  const rowScope = { ...scope, owner: children[0] ?? question };
  const inRow = newChecks(true);
  const rowWhen = conditionFrom(filled(source, 'templateVisibleIf'), rowScope) ?? ALWAYS;
  const description = hintOf(source.get('templateDescription'), rowScope);
  const inner = [
    ...(description ? [{ type: 'paragraph', text: description }] : []),
    ...blocksOf(children, scope.survey, { ...inRow, shown: rowWhen }),
  ];
  if (!scope.survey.questions.some(({ repeat, block }) => repeat === question && block)) {
    question.shape = 'omitted';
    source.omit('Its rows have no question that a journey can ask.');
    return undefined;
  }
  const need = needOf(question, scope);
  const limits = new Limits(question, scope);
  if (need.value === true) limits.messages.min = textOf(source.get('requiredErrorText'), scope);
  else demandAnswer(question, scope, checks, need);
  limits.addValidators(checks, need.value === true);
  limits.rules.push(...inRow.rules);
  addUniqueRules(question, scope, limits);
  const block = {
    type: 'repeat',
    name,
    label: titleOf(question, scope),
    hint: hintOf(source.get('description'), scope),
    when: undefined,
    ...sizeOf(question, scope, need.value === true),
    rowLabel: textOf(source.get('templateTitle', 'templateTabTitle'), rowScope),
    blocks: rowWhen.value === true ? inner : [{ type: 'group', when: rowWhen.code, blocks: inner }],
    ...limits.keys(),
  };
  question.block = block;
  return block;
}
