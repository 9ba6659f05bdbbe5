import type { Expr } from '../../expression/ast.ts';
import type { Field } from '../../runtime/program/blocks.ts';
import type { Program, Step } from '../../runtime/program/program.ts';
import { answerOf, textLimitsOf } from '../inventory/fields.ts';
import { code, listed, sentence } from '../markdown.ts';
import type { Question } from './answers.ts';
import type { Hazard } from './hazard.ts';
import { conditionsOf, hasOthers, meaningOf } from './meaning.ts';

function limitOf(field: Field, key: 'min' | 'max'): Expr | undefined {
  if (field.type === 'number' || field.type === 'date') return field[key];
  const isCounted = field.type === 'repeat' || field.type === 'file';
  const limit = isCounted ? field[key] : field.type === 'quantities' && key === 'max' ? field.max : undefined;
  return typeof limit === 'number' ? { op: 'literal', value: limit } : limit;
}

function isTighter(before: Question, after: Question, key: 'min' | 'max'): boolean {
  const [was, is] = [limitOf(before.field, key), limitOf(after.field, key)];
  if (was?.op !== 'literal' || is?.op !== 'literal' || was.value === null || is.value === null) {
    return is !== undefined && meaningOf(was, before.program) !== meaningOf(is, after.program);
  }
  return key === 'min' ? is.value > was.value : is.value < was.value;
}

export const rulesOf = ({ rules = [] }: Field | Step, program: Program): string[] =>
  rules.map(({ when, test }) => `${meaningOf(when, program)}\n\n${meaningOf(test, program)}`);

function tightenings(before: Question, after: Question): string[] {
  const [was, is] = [before, after].map(({ field, program }) => ({
    minLength: 0,
    maxLength: Infinity,
    ...textLimitsOf(field, program),
    mask: 'mask' in field ? field.mask : undefined,
    isWhole: 'integer' in field,
    isMoney: 'money' in field,
    maxBytes: field.type === 'file' ? field.maxBytes : Infinity,
    accept: field.type === 'file' ? field.accept : undefined,
  }));
  if (!was || !is) return [];
  const checks: [boolean, string][] = [
    [isTighter(before, after, 'min'), 'the new minimum'],
    [isTighter(before, after, 'max'), 'the new maximum'],
    [is.minLength > was.minLength, 'the new minimum length'],
    [is.maxLength < was.maxLength, 'the new maximum length'],
    [is.pattern !== undefined && is.pattern !== was.pattern, 'the new pattern'],
    [is.mask !== undefined && is.mask !== was.mask, 'the new mask'],
    [is.isWhole && !was.isWhole, 'the need for a whole number'],
    [is.isMoney && !was.isMoney, "the currency's decimal places"],
    [is.maxBytes < was.maxBytes, 'the new limit on size'],
    [is.accept !== undefined && (!was.accept || hasOthers(was.accept, is.accept)), 'the new kinds of file'],
    [hasOthers(rulesOf(after.field, after.program), rulesOf(before.field, before.program)), 'a new or changed rule'],
  ];
  return checks.flatMap(([applies, check]) => (applies ? check : []));
}

const isPrefilled = (field: Field): boolean => (field.default ?? field.mirrors) !== undefined;

/** Whether a visitor who has never seen it can pass it by. */
function canBeSkipped(field: Field): boolean {
  const value = field.default?.op === 'literal' ? field.default.value : null;
  const isFilled = value !== null && value !== '' && value !== false;
  const hasRules = field.rules !== undefined && (isPrefilled(field) || field.type === 'checkbox');
  return field.type === 'repeat' || (((field.optional === true && !field.requiredWhen) || isFilled) && !hasRules);
}

const needOf = ({ field, program }: Question): string => meaningOf(field.requiredWhen, program);

/** How a question has moved: to an earlier screen, or from one that some who pass its new screen never came to. */
export type Move = 'earlier' | 'wider' | undefined;

/** Why the question can stop a visitor who had passed its screen. */
function reasonOf(before: Question | undefined, after: Question, move: Move): string | undefined {
  const { field, item, program } = after;
  const conditions = conditionsOf(item, program);
  const where = conditions.length > 0 ? ', where it is shown' : '';
  if (!before || answerOf(before.field) !== answerOf(field))
    return canBeSkipped(field) ? undefined : `to answer the new ${item.name}${where}`;
  const tighter = tightenings(before, after);
  const isNeeded = !canBeSkipped(field);
  const reasons: [boolean, string][] = [
    [tighter.length > 0, `breaks ${listed(tighter)}`],
    [isNeeded && canBeSkipped(before.field), 'is missing, since one is now required'],
    [
      isNeeded && before.field.requiredWhen !== undefined && needOf(before) !== needOf(after),
      'is missing, since it is required in other cases',
    ],
    [isNeeded && move === 'earlier', 'is missing, since it is now asked sooner'],
    [isNeeded && move === 'wider', `is missing, since their way did not include screen ${code(before.item.screen)}`],
    [
      isNeeded && hasOthers(conditionsOf(before.item, before.program), conditions),
      'is missing, since it is shown in other cases',
    ],
    [
      isNeeded &&
        !isPrefilled(field) &&
        !field.sensitive &&
        (before.field.sensitive ?? before.field.mirrors) !== undefined,
      'is missing, since it used not to be saved',
    ],
  ];
  const applying = reasons.flatMap(([applies, reason]) => (applies ? reason : []));
  return applying.length === 0 ? undefined : `if their answer to the ${item.name} ${applying.join(', or ')}`;
}

export function validityHazards(before: Question | undefined, after: Question, move: Move): Hazard[] {
  const reason = reasonOf(before, after, move);
  const step = after.item.screen;
  const text = sentence(`visitors who are past screen ${code(step)} are sent back to it ${reason ?? ''}`);
  return reason ? [{ kind: 'sent-back', step, answer: answerOf(after.field), text }] : [];
}
