import { formatDate } from '../../expression/evaluate/index.ts';
import { isList, type Json, member } from '../../expression/json.ts';
import type { FieldPlace } from '../model/places.ts';
import { figureOf, localeOf, valueOf } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import type { Check, Field, RangeField, RepeatField } from '../program/blocks.ts';
import type { DatePart } from '../view/types.ts';
import { WORDING } from '../wording.ts';
import { readDate } from './dates.ts';
import { fitsMask, maskExample } from './mask.ts';
import { heldEntry } from './read-field.ts';
import { numberText, shownText } from './typed.ts';

/** A built-in check that failed, with its default wording. */
export interface Failure {
  check: Check;
  wording: (label: string) => string;
  parts?: DatePart[];
}

export function whyRequired(field: Field): Failure {
  const isChoice = field.type === 'radio' || field.type === 'select' || field.type === 'cards';
  const isSeveral = field.type === 'checkboxes' || field.type === 'quantities';
  const ofOthers = field.type === 'checkbox' || field.type === 'botCheck' ? WORDING.tick : WORDING.enter;
  return { check: 'required', wording: isChoice ? WORDING.selectOne : isSeveral ? WORDING.selectSome : ofOthers };
}

function whyNotDate(raw: Json, locale: string): Failure {
  const fault = readDate(raw, locale);
  const { kind, parts } = fault && typeof fault === 'object' ? fault : { kind: 'unreal', parts: [] };
  if (kind === 'missing')
    return { check: 'invalid', parts, wording: (label) => WORDING.missingDateParts(label, parts) };
  return { check: 'invalid', parts, wording: kind === 'year' ? WORDING.shortYear : WORDING.notDate };
}

function maskFailure(world: World, place: FieldPlace): Failure | undefined {
  const { block } = place;
  if (!('mask' in block) || !block.mask) return undefined;
  if (fitsMask(block.mask, shownText(block, heldEntry(world, place).raw).trim())) return undefined;
  const example = maskExample(block.mask);
  return { check: 'mask', wording: (label) => WORDING.wrongMask(label, example) };
}

export function whyMalformed(world: World, place: FieldPlace): Failure {
  const { block } = place;
  const locale = localeOf(world);
  switch (block.type) {
    case 'date':
      return whyNotDate(heldEntry(world, place).raw, locale);
    case 'number': {
      const example = numberText(block.integer ? 12 : 12.5, locale);
      return { check: 'invalid', wording: (label) => WORDING.notNumber(label, example) };
    }
    case 'phone':
      return { check: 'invalid', wording: maskFailure(world, place)?.wording ?? WORDING.notPhone };
    case 'email':
      return { check: 'invalid', wording: WORDING.notEmail };
    default:
      return { check: 'invalid', wording: WORDING.selectSuggestion };
  }
}

function rangeFailure(check: 'min' | 'max', limit: number | string, locale: string): Failure {
  if (typeof limit === 'number') {
    const wording = check === 'min' ? WORDING.tooSmall : WORDING.tooLarge;
    return { check, wording: (label) => wording(label, numberText(limit, locale)) };
  }
  const wording = check === 'min' ? WORDING.tooEarly : WORDING.tooLate;
  return { check, wording: (label) => wording(label, formatDate(limit, locale)) };
}

function schemaFailure(world: World, { limits }: Field, value: Json): Failure | undefined {
  if (limits === undefined) return undefined;
  const validate = world.validator(limits);
  const error = validate(value) ? undefined : validate.errors?.[0];
  if (!error) return undefined;
  const limit = Number(error.params.limit);
  switch (error.keyword) {
    case 'minLength':
      return { check: 'minLength', wording: (label) => WORDING.tooShort(label, limit) };
    case 'maxLength':
      return { check: 'maxLength', wording: (label) => WORDING.tooLong(label, limit) };
    case 'minimum':
    case 'maximum':
      return rangeFailure(error.keyword === 'minimum' ? 'min' : 'max', limit, localeOf(world));
    case 'pattern':
      return { check: 'pattern', wording: WORDING.wrongPattern };
    default:
      return { check: 'integer', wording: WORDING.notWhole };
  }
}

/** A schema cannot hold a limit that is a template or a date. */
function computedRangeFailure(world: World, place: FieldPlace, field: RangeField, value: Json): Failure | undefined {
  for (const check of ['min', 'max'] as const) {
    const limit = field[check] && valueOf(world, field[check], place.scope);
    if (value === null || (typeof limit !== 'number' && typeof limit !== 'string') || limit === '') continue;
    if (check === 'min' ? value < limit : value > limit) return rangeFailure(check, limit, localeOf(world));
  }
  return undefined;
}

function rowCountFailure({ min, max = Infinity, count }: RepeatField, rows: number): Failure | undefined {
  if (count) return undefined;
  if (rows < min) return { check: 'min', wording: (label) => WORDING.tooFewRows(label, min) };
  return rows > max ? { check: 'max', wording: (label) => WORDING.tooManyRows(label, max) } : undefined;
}

function quantityFailure(value: Json, max: number): Failure | undefined {
  const isOver = isList(value) && value.some((item) => Number(member(item, 'quantity')) > max);
  return isOver ? { check: 'max', wording: (label) => WORDING.tooManyOfOne(label, max) } : undefined;
}

export function limitFailure(world: World, place: FieldPlace, value: Json): Failure | undefined {
  const { block } = place;
  if (block.type === 'quantities') return quantityFailure(value, figureOf(world, block.max));
  if (block.type === 'repeat') return rowCountFailure(block, isList(value) ? value.length : 0);
  const failure = maskFailure(world, place) ?? schemaFailure(world, block, value);
  const hasRange = block.type === 'number' || block.type === 'date';
  return failure ?? (hasRange ? computedRangeFailure(world, place, block, value) : undefined);
}
