import type * as Format from '../../../schemas/types.ts';
import type { Expr } from '../../expression/ast.ts';
import { DATE, NUMBER, type Type } from '../../expression/types.ts';
import type { Block, Check, Field, RepeatField } from '../../runtime/program/blocks.ts';
import type { FieldNode } from '../model/nodes.ts';
import { assuming, deciding, type Scope, vary, withLocals } from '../model/scope.ts';
import { constantOf } from '../resolve/constant.ts';
import { data } from '../resolve/data.ts';
import { figure, figures } from '../resolve/figures.ts';
import { condition, constantText, text, texts, whenOf } from '../resolve/sites.ts';
import { compileActions } from './actions.ts';
import { compileChallenge, compileLookup } from './fetching-fields.ts';
import { fileLimitsOf } from './files.ts';
import { compileRich } from './markdown.ts';
import { compileOptions } from './options.ts';
import { compileRating } from './scales.ts';

const CHECKS: Check[] = ['required', 'invalid', 'minLength', 'maxLength', 'pattern', 'mask', 'min', 'max', 'integer'];
const MESSAGES = [...CHECKS, 'noMatches' as const];
const DEFAULT_MAX_QUANTITY = 99;
const BOT_CHECK_LABEL = 'I am not a robot';

type Common = Pick<Field, 'id' | 'name' | 'label' | 'hint' | 'optional' | 'messages' | 'rules' | 'onChange'>;

/** `blocks` are a repeat's own, already compiled. `undefined` for a lookup or a bot check without its call. */
export function compileField(field: FieldNode, blocks: Block[], scope: Scope): Field | undefined {
  const { source } = field;
  const common = compileCommon(field, scope);
  if (source.type === 'repeat') return { ...common, ...compileRepeat(source, field, scope), blocks };
  if (source.type === 'botCheck') {
    const call = compileChallenge(source, field, scope);
    return call && { type: source.type, ...common, sensitive: true, call };
  }
  if (source.type === 'file') {
    const limits = fileLimitsOf(source);
    Object.assign(field.constants, { min: limits.min, max: limits.max });
    return { type: source.type, ...common, ...limits };
  }
  const entered = { ...common, ...compileEntry(source, field, scope) };
  switch (source.type) {
    case 'text':
    case 'textarea':
    case 'email':
    case 'phone':
      return {
        type: source.type,
        ...entered,
        ...('mask' in source && { mask: source.mask }),
        ...('digitsOnly' in source && source.digitsOnly === true && { digitsOnly: true }),
      };
    case 'number':
    case 'date': {
      const type = source.type === 'date' ? DATE : NUMBER;
      const range = templates(source, ['min', 'max'], field, deciding(scope, field.validityReads), type);
      return {
        type: source.type,
        ...entered,
        ...range,
        ...('integer' in source && source.integer && { integer: true }),
      };
    }
    case 'money': {
      const limits = { min: 0, ...source };
      const range = templates(limits, ['min', 'max'], field, deciding(scope, field.validityReads), NUMBER);
      return { type: 'number', ...entered, ...range, money: true };
    }
    case 'rating':
      return { ...entered, ...compileRating(source, field, scope) };
    case 'checkbox':
      return { type: source.type, ...entered };
    case 'lookup': {
      const lookup = compileLookup(source, field, scope);
      return lookup && { ...entered, ...lookup };
    }
    case 'quantities': {
      const max = figure(source.max ?? DEFAULT_MAX_QUANTITY, [...field.block.path, 'max'], scope);
      return { type: source.type, ...entered, options: compileOptions(source, 'options', field, scope), max };
    }
    default:
      return { type: source.type, ...entered, options: compileOptions(source, 'options', field, scope) };
  }
}

/** `lastName` and `last_name` are "Last name". */
function inWords(segment: string): string {
  const words = segment.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [segment];
  const sentence = words.map((word) => (/^[A-Z]{2}/.test(word) ? word : word.toLowerCase())).join(' ');
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function compileCommon(field: FieldNode, scope: Scope): Common {
  const { source, id, name } = field;
  const { path } = field.block;
  const value = { type: scope.model.types.field(field), secretOf: field.isSensitive ? field : undefined };
  const answered = withLocals(scope, { value: { ...value, answerOf: field } });
  const judged = vary(answered, { judged: field });
  const ruling = vary(judged, { secrets: field });
  const rules = ('rules' in source ? source.rules : undefined)?.map((rule, index) => {
    const rulePath = [...path, 'rules', index];
    const judging = deciding(ruling, field.validityReads);
    const when = whenOf(rule, rulePath, judging);
    const test = condition(rule.test, [...rulePath, 'test'], assuming(judging, when));
    const message = text(rule.message, [...rulePath, 'message'], assuming(assuming(ruling, when), test, false));
    return { ...(when && { when: when.expr }), test: test.expr, message };
  });
  const required =
    'requiredWhen' in source &&
    source.requiredWhen !== undefined &&
    condition(
      source.requiredWhen,
      [...path, 'requiredWhen'],
      deciding({ ...scope, demanded: field }, field.validityReads),
    );
  const changed = withLocals(answered, { previous: value });
  const label = source.label ?? (source.type === 'botCheck' ? BOT_CHECK_LABEL : inWords(name.at(-1) ?? ''));
  field.label = text(label, [...path, 'label'], scope);
  return {
    id,
    name,
    label: field.label,
    ...(source.hint !== undefined && { hint: compileRich(source.hint, [...path, 'hint'], scope, 'blocks') }),
    ...(field.isOptional && { optional: true }),
    ...(required && { requiredWhen: required.expr }),
    ...(source.messages && { messages: texts(source.messages, MESSAGES, [...path, 'messages'], judged) }),
    ...(rules && { rules }),
    ...('onChange' in source && { onChange: compileActions(source.onChange, [...path, 'onChange'], changed) }),
  };
}

/** What every field has but a repeat, a bot check and a file. */
function compileEntry(
  source: Exclude<Format.Field, Format.RepeatField | Format.BotCheckField | Format.FileField>,
  field: FieldNode,
  scope: Scope,
): Pick<Field, 'sensitive' | 'autocomplete' | 'default' | 'mirrors' | 'placeholder' | 'logAfterMs'> {
  const written = 'autocomplete' in source ? source.autocomplete : undefined;
  const autocomplete = written && constantText(written, [...field.block.path, 'autocomplete'], scope);
  if (autocomplete) field.autocomplete = autocomplete;
  const type = scope.model.types.field(field);
  return {
    ...(field.isSensitive && { sensitive: true }),
    ...(autocomplete && { autocomplete }),
    ...('placeholder' in source && texts(source, ['placeholder'], field.block.path, scope)),
    ...figures(source, ['logAfterMs'], field.block.path, scope),
    ...templates(source, ['default', 'mirrors'], field, deciding(scope, field.valueReads), type),
  };
}

/** Compiles those of `keys` that the field has, and notes the values of the constant ones. */
function templates<Key extends keyof FieldNode['constants']>(
  source: Partial<Record<NoInfer<Key>, Format.Json>>,
  keys: Key[],
  field: FieldNode,
  scope: Scope,
  wanted: Type,
): Partial<Record<Key, Expr>> {
  const compiled: Partial<Record<Key, Expr>> = {};
  for (const key of keys) {
    const written = source[key];
    if (written === undefined) continue;
    const site = data(written, [...field.block.path, key], scope, wanted);
    compiled[key] = site.expr;
    if (!site.isFaulty) field.constants[key] = constantOf(site.expr);
  }
  return compiled;
}

function compileRepeat(
  source: Format.RepeatField,
  field: FieldNode,
  scope: Scope,
): Omit<RepeatField, keyof Common | 'blocks'> {
  const { path } = field.block;
  const inRow = field.row ? { ...scope, base: { root: field.row, repeat: field, path: [] } } : scope;
  return {
    type: 'repeat',
    min: source.min ?? (source.optional || source.count !== undefined ? 0 : 1),
    ...(source.max !== undefined && { max: source.max }),
    ...templates(source, ['count'], field, deciding(scope, field.valueReads), NUMBER),
    ...texts(source, ['rowLabel'], path, inRow),
    ...texts(source, ['addLabel'], path, scope),
  };
}
