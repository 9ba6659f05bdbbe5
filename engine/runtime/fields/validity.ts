import { isList, isSame, type Json, member } from '../../expression/json.ts';
import { liveValue } from '../model/answers.ts';
import { type FieldPlace, isPlaceOf } from '../model/places.ts';
import { holds, textOf } from '../model/reading.ts';
import { entryOf } from '../model/shown.ts';
import { ruleMessageAt } from '../model/step-rules.ts';
import { isUpToDate } from '../model/steps.ts';
import { watchesOf } from '../model/watches.ts';
import { derived, type World } from '../model/world.ts';
import type { Field } from '../program/blocks.ts';
import type { DatePart } from '../view/types.ts';
import { wordingOf } from '../model/wording.ts';
import { type Failure, limitFailure, whyMalformed, whyRequired } from './checks.ts';
import { uploadFailure } from './file-checks.ts';
import { isOptional } from './optional.ts';
import { readField } from './read-field.ts';

/** Why a field is invalid: a built-in check, the position of one of its rules, or a `stay`. */
type Fault = 'malformed' | 'upload' | 'missing' | 'limit' | 'rejected' | { rule: number };

export interface FieldError {
  message: string;
  parts: readonly DatePart[];
}

function isUnanswered(field: Field, value: Json): boolean {
  if (field.type === 'checkbox') return value !== true;
  return (
    value === null || (['checkboxes', 'quantities', 'file'].includes(field.type) && isList(value) && value.length === 0)
  );
}

/** Whether a sensitive answer was sent and wiped, and the step that sent it is not known to need it again. */
export const isSent = derived((world, place: FieldPlace): boolean => {
  const secret = place.block.sensitive && world.store.row('secrets', place.key);
  const sender = secret && 'sentBy' in secret && world.outline.steps.get(secret.sentBy);
  if (!sender || entryOf(world, place)) return false;
  const { step } = place.info;
  if (sender === step) return isUpToDate(world, sender);
  // What a later step watches may depend on this field being valid, so only the answers up to here can be compared.
  // The rest are compared when that step is submitted.
  const submitted = world.store.row('submitted', sender.id);
  const isUnchanged = watchesOf(world, sender)
    .filter(({ rank }) => submitted && rank <= step.rank)
    .every(({ key, read }) => isSame(member(submitted ?? null, key), read(world)));
  return submitted !== undefined && isUnchanged;
});

function isRejected(world: World, place: FieldPlace, value: Json): boolean {
  const rejected = world.store.row('rejections', place.key)?.of;
  return rejected !== undefined && isSame(rejected.value, value);
}

/** It reads no wording, so that a label or a message is free to mention whether its step is complete. */
export const faultOf = derived((world, place: FieldPlace): Fault | null => {
  const { block, scope } = place;
  if (block.sensitive && isSent(world, place)) return null;
  if (block.type !== 'repeat' && readField(world, place).isMalformed) return 'malformed';
  if (isPlaceOf(place, 'file') && uploadFailure(world, place)) return 'upload';
  const value = liveValue(world, place);
  if (isUnanswered(block, value) && !isOptional(world, place)) return 'missing';
  // An unticked box is the answer false, so its rules still apply.
  const isEmpty = value === null || (isList(value) && value.length === 0);
  if (value !== null && !(isEmpty && block.optional) && limitFailure(world, place, value)) return 'limit';
  const extras = { locals: { value } };
  const rules = isEmpty ? [] : (block.rules ?? []);
  const rule = rules.findIndex(
    ({ when, test }) => holds(world, when, scope, extras) && !holds(world, test, scope, extras),
  );
  if (rule >= 0) return { rule };
  return isRejected(world, place, value) ? 'rejected' : null;
});

function failureBehind(world: World, place: FieldPlace, fault: Fault): Failure | undefined {
  if (fault === 'malformed') return whyMalformed(world, place);
  if (fault === 'upload' && isPlaceOf(place, 'file')) return uploadFailure(world, place);
  if (fault === 'limit') return limitFailure(world, place, liveValue(world, place));
  if (fault !== 'missing') return undefined;
  const wasWiped = place.block.sensitive && world.store.row('secrets', place.key) !== undefined;
  return wasWiped && place.block.type !== 'botCheck'
    ? { check: 'required', wording: wordingOf(world).enterAgain }
    : whyRequired(world, place.block);
}

/** The error on show. A fault shows from a submit until it is put right; a `stay` shows until the field is edited. */
export const errorOf = derived((world, place: FieldPlace): FieldError | null => {
  const { block, scope } = place;
  const ofStep = ruleMessageAt(world, place.key);
  if (ofStep !== null) return { message: ofStep, parts: [] };
  const rejection = world.store.row('rejections', place.key);
  if (rejection && (!rejection.of || isRejected(world, place, liveValue(world, place)))) {
    return { message: rejection.message, parts: [] };
  }
  const fault = world.store.row('flagged', place.key) && faultOf(world, place);
  if (!fault) return null;
  const failure = failureBehind(world, place, fault);
  const written =
    typeof fault === 'object' ? block.rules?.[fault.rule]?.message : failure?.check && block.messages?.[failure.check];
  const message = written
    ? textOf(world, written, scope, { locals: { value: liveValue(world, place) } })
    : (failure?.wording(textOf(world, block.label, scope)) ?? '');
  return { message, parts: failure?.parts ?? [] };
});
