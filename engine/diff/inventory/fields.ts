import { writeExpression } from '../../describe/expression.ts';
import { writeTemplate } from '../../describe/text.ts';
import type { Expr } from '../../expression/ast.ts';
import { round } from '../../expression/evaluate/numbers.ts';
import { type Json, member } from '../../expression/json.ts';
import { BYTES_IN_MB } from '../../runtime/fields/file-rules.ts';
import type { Check, Field, Option } from '../../runtime/program/blocks.ts';
import type { Program } from '../../runtime/program/program.ts';
import { code, excerpt } from '../markdown.ts';
import { asActions } from './actions.ts';
import { createItem, formula, type Item, type Note, noteAll, type Notes } from './item.ts';
import {
  asCode,
  asCondition,
  asDuration,
  asExpression,
  asFigure,
  asList,
  asPlain,
  asRich,
  asState,
  asTemplate,
  asUrl,
} from './notes.ts';
import { ruleItem } from './steps.ts';
import type { Surface } from './surfaces.ts';

const CHECKS: Record<Check | 'noMatches', string> = {
  required: 'a missing answer',
  invalid: 'an unreadable answer',
  minLength: 'too short an answer',
  maxLength: 'too long an answer',
  pattern: 'an answer that breaks the pattern',
  mask: 'an answer that breaks the mask',
  min: 'an answer under the minimum',
  max: 'an answer over the maximum',
  integer: 'a number that is not whole',
  noMatches: 'a search that finds nothing',
};

const OPTION_BUTTON: Notes<NonNullable<Option['button']>> = {
  label: asTemplate('actions', 'label of its own button'),
  when: asCondition('actions', 'showing its button'),
  actions: asActions('on a press of its button'),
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
  wasPrice: asTemplate('wording', 'former price'),
  note: asTemplate('wording', 'note'),
  image: asUrl('wording', 'image'),
  selectLabel: asTemplate('wording', 'label for choosing it'),
  selectedLabel: asTemplate('wording', 'label once chosen'),
  button: (button, item) => noteAll(button, OPTION_BUTTON, item),
};

function optionItem(option: Option): Item {
  const { from, value, label } = option;
  const name = from ? `from ${formula(from)}` : excerpt(writeTemplate(label));
  return noteAll(option, OPTION, createItem('option', 'questions', name, writeExpression(from ?? value)));
}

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
  requiredWhen: null,
  limits: null,
  type: null,
  label: asTemplate('questions', 'label'),
  when: asCondition('questions', 'shown'),
  sensitive: asState('questions', 'sensitive', 'not sensitive'),
  default: asExpression('questions', 'default'),
  mirrors: asExpression('questions', 'value that it mirrors'),
  integer: asState('questions', 'whole numbers only', 'open to decimals'),
  money: null,
  scale({ look, minLabel, maxLabel }, item) {
    asPlain('wording', 'look')(look, item);
    if (minLabel) asTemplate('wording', 'label of the lowest rating')(minLabel, item);
    if (maxLabel) asTemplate('wording', 'label of the highest rating')(maxLabel, item);
  },
  accept: (endings, item) => asCode('questions', 'list of file types')(endings.toSorted().join(', '), item),
  maxBytes: (bytes, item) =>
    asPlain('questions', 'maximum size of a file')(`${round(bytes / BYTES_IN_MB, 3)} MB`, item),
  min: asLimit('minimum'),
  max: asLimit('maximum'),
  mask: asCode('questions', 'mask'),
  digitsOnly: asState('questions', 'digits only', 'open to any character'),
  count: asExpression('questions', 'number of rows'),
  options: asList('option', optionItem),
  extra: asList('extra option', optionItem),
  call: ({ id }, item) => asCode('requests', 'search request')(id, item),
  minLength: asPlain('requests', 'number of characters before a search'),
  debounceMs: asDuration('requests', 'pause before a search'),
  autoSelect(how, item) {
    const state = how === 'atOnce' ? 'choosing a lone match during typing' : 'choosing a match by itself';
    asState('questions', state, 'waiting for a choice')(true, item);
  },
  mustChoose: asState('questions', 'requiring a choice while there are matches', 'not requiring a choice'),
  chooseWhen: asCondition('questions', 'requiring a choice'),
  freeText: asExpression('questions', 'answer when nothing is chosen'),
  autocomplete: asCode('questions', 'autocomplete'),
  rules: asList('rule', ruleItem),
  onChange: asActions('on a change'),
  logAfterMs: asDuration('actions', 'pause before an edit is logged'),
  style: asCode('wording', 'style'),
  placeholder: asTemplate('wording', 'placeholder'),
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

/** Where a key means something else than it does for other types. */
const OWN_NOTES: Partial<Record<Field['type'], Partial<Notes<Field>>>> = {
  quantities: { max: asFigure('questions', 'maximum of each option') },
  file: {
    min: asFigure('questions', 'minimum number of files'),
    max: asFigure('questions', 'maximum number of files'),
  },
  botCheck: { call: ({ id }, item) => asCode('requests', 'request for its challenge')(id, item) },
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

const needOf = ({ optional, requiredWhen }: Field): string =>
  requiredWhen ? `required when ${formula(requiredWhen)}` : optional ? 'optional' : 'required';

const writtenType = (field: Field): string => ('money' in field ? 'money' : 'scale' in field ? 'rating' : field.type);

/** An answer that comes from data has that data's type, which only the screen's form schema records. */
function noteStoredType(field: Field, { form }: Surface, item: Item): void {
  if (field.type !== 'lookup' && !('options' in field && field.options.some(({ from }) => from))) return;
  const entryOf = (schema: Json): Json => member(schema, 'items') ?? schema;
  const schema = answerOf(field)
    .split('.')
    .reduce<Json>((at, key) => entryOf(member(member(at, 'properties'), key)), form?.schema ?? null);
  const type = member(schema, 'type');
  if (typeof type === 'string') asCode('questions', 'stored type')(type, item);
}

export function fieldItem(field: Field, surface: Surface, program: Program): Item {
  const nameInPart = `question ${excerpt(writeTemplate(field.label))}`;
  const item = createItem('question', 'questions', `${nameInPart} (${code(answerOf(field))})`, answerOf(field));
  asState('questions', needOf(field), 'asked')(true, item);
  asCode('questions', 'type')(writtenType(field), item);
  noteAll(field, { ...NOTES, ...OWN_NOTES[field.type] }, item);
  noteStoredType(field, surface, item);
  return { ...noteAll(textLimitsOf(field, program), LIMITS, item), nameInPart };
}
