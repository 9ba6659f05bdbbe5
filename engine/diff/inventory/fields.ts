import { writeExpression } from '../../describe/expression.ts';
import { writeTemplate } from '../../describe/text.ts';
import type { Expr } from '../../expression/ast.ts';
import { type Json, member } from '../../expression/json.ts';
import type { Check, Field, Option } from '../../runtime/program/blocks.ts';
import type { Program, Screen } from '../../runtime/program/program.ts';
import { code, excerpt } from '../markdown.ts';
import { asActions } from './actions.ts';
import { createItem, formula, type Item, type Note, noteAll, type Notes } from './item.ts';
import { asCode, asCondition, asExpression, asList, asPlain, asRich, asState, asTemplate } from './notes.ts';

type Rule = NonNullable<Field['rules']>[number];

const CHECKS: Record<Check, string> = {
  required: 'a missing answer',
  invalid: 'an unreadable answer',
  minLength: 'too short an answer',
  maxLength: 'too long an answer',
  pattern: 'an answer that breaks the pattern',
  mask: 'an answer that breaks the mask',
  min: 'an answer under the minimum',
  max: 'an answer over the maximum',
  integer: 'a number that is not whole',
};

const OPTION: Notes<Option> = {
  from: asExpression('questions', 'source'),
  when: asCondition('questions', 'offered'),
  value: asExpression('questions', 'value'),
  label: asTemplate('questions', 'label'),
  hint: asTemplate('wording', 'hint'),
  price: asTemplate('wording', 'price'),
  badge: asTemplate('wording', 'badge'),
  features: asExpression('wording', 'list of features'),
};

const RULE: Notes<Rule> = {
  test: asExpression('rules', 'test'),
  when: asCondition('rules', 'checked'),
  message: asTemplate('wording', 'message'),
};

function optionItem(option: Option): Item {
  const { from, value, label } = option;
  const name = from ? `from ${formula(from)}` : excerpt(writeTemplate(label));
  return noteAll(option, OPTION, createItem('option', 'questions', name, writeExpression(from ?? value)));
}

const ruleItem = (rule: Rule): Item =>
  noteAll(rule, RULE, createItem('rule', 'rules', formula(rule.test), writeExpression(rule.test)));

const asLimit =
  (label: string): Note<number | Expr> =>
  (limit, item) =>
    typeof limit === 'number'
      ? asPlain('questions', `${label} number of rows`)(limit, item)
      : asExpression('questions', label)(limit, item);

const NOTES: Notes<Field> = {
  id: null,
  name: null,
  blocks: null,
  optional: null,
  limits: null,
  type: asCode('questions', 'type'),
  label: asTemplate('questions', 'label'),
  when: asCondition('questions', 'shown'),
  sensitive: asState('questions', 'sensitive', 'not sensitive'),
  default: asExpression('questions', 'default'),
  mirrors: asExpression('questions', 'value that it mirrors'),
  integer: asState('questions', 'whole numbers only', 'open to decimals'),
  min: asLimit('minimum'),
  max: asLimit('maximum'),
  mask: asCode('questions', 'mask'),
  count: asExpression('questions', 'number of rows'),
  options: asList('option', optionItem),
  extra: asList('extra option', optionItem),
  call: ({ id }, item) => asCode('requests', 'search request')(id, item),
  minLength: asPlain('requests', 'number of characters before a search'),
  debounceMs: (ms, item) => asPlain('requests', 'pause before a search')(`${ms} ms`, item),
  autoSelect: asState('questions', 'choosing a match by itself', 'waiting for a choice'),
  freeText: asExpression('questions', 'answer when nothing is chosen'),
  autocomplete: asCode('questions', 'autocomplete'),
  rules: asList('rule', ruleItem),
  onChange: asActions('on a change'),
  hint: asRich('wording', 'hint'),
  rowLabel: asTemplate('wording', 'label of each row'),
  addLabel: asTemplate('wording', 'label for adding a row'),
  messages(messages, item) {
    const written = new Map(Object.entries(messages));
    for (const [check, about] of Object.entries(CHECKS)) {
      const message = written.get(check);
      if (message) asTemplate('wording', `message for ${about}`)(message, item);
    }
  },
};

/** The limits of a text. A number's are on the field itself too. */
export interface TextLimits {
  minLength?: number;
  maxLength?: number;
  pattern?: string;
}

const LIMITS: Notes<TextLimits> = {
  minLength: asPlain('questions', 'minimum length'),
  maxLength: asPlain('questions', 'maximum length'),
  pattern: asCode('questions', 'pattern'),
};

export const textLimitsOf = ({ limits }: Field, program: Program): TextLimits => program.limits[limits ?? -1] ?? {};

/** The answer's name without row numbers, which fields that are never live together may share. */
export const answerOf = ({ id }: Field): string => id.replace(/~\d+$/, '');

/** An answer that comes from data has that data's type, which only the screen's form schema records. */
function noteStoredType(field: Field, { form }: Screen, item: Item): void {
  if (field.type !== 'lookup' && !('options' in field && field.options.some(({ from }) => from))) return;
  const entryOf = (schema: Json): Json => member(schema, 'items') ?? schema;
  const schema = answerOf(field)
    .split('.')
    .reduce<Json>((at, key) => entryOf(member(member(at, 'properties'), key)), form.schema);
  const type = member(schema, 'type');
  if (typeof type === 'string') asCode('questions', 'stored type')(type, item);
}

export function fieldItem(field: Field, screen: Screen, program: Program): Item {
  const nameInPart = `question ${excerpt(writeTemplate(field.label))}`;
  const item = createItem('question', 'questions', `${nameInPart} (${code(answerOf(field))})`, answerOf(field));
  asState('questions', field.optional ? 'optional' : 'required', 'asked')(true, item);
  noteAll(field, NOTES, item);
  noteStoredType(field, screen, item);
  return { ...noteAll(textLimitsOf(field, program), LIMITS, item), nameInPart };
}
