import { formatDate } from '../../expression/evaluate/index.ts';
import { isList, type Json, member } from '../../expression/json.ts';
import { FILE_WORDS } from '../language/words/files.ts';
import { MONEY_WORDS, RATING_WORDS } from '../language/words/scales.ts';
import type { FieldPlace } from '../model/places.ts';
import { figureOf, localeOf, valueOf } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import type { Check, Field, RangeField, RepeatField } from '../program/blocks.ts';
import type { DatePart } from '../view/types.ts';
import { wordingOf, wordsOf } from '../model/wording.ts';
import { readDate } from './dates.ts';
import { storedFailure } from './file-checks.ts';
import { fitsMask, maskExample } from './mask.ts';
import { amountText, currencyOf, isTooPrecise, moneyText } from './money.ts';
import { heldEntry } from './read-field.ts';
import { numberText, shownText } from './typed.ts';

/** A built-in check that failed, with its default wording. */
export interface Failure {
  /** Absent if a field's `messages` cannot reword it. */
  check?: Check;
  wording: (label: string) => string;
  parts?: DatePart[];
}

export function whyRequired(world: World, field: Field): Failure {
  if (field.type === 'file') return { check: 'required', wording: wordsOf(world, FILE_WORDS).required };
  if ('scale' in field) return { check: 'required', wording: wordsOf(world, RATING_WORDS).required };
  const isChoice = field.type === 'radio' || field.type === 'select' || field.type === 'cards';
  const isSeveral = field.type === 'checkboxes' || field.type === 'quantities';
  const ofOthers =
    field.type === 'checkbox' || field.type === 'botCheck' ? wordingOf(world).tick : wordingOf(world).enter;
  return {
    check: 'required',
    wording: isChoice ? wordingOf(world).selectOne : isSeveral ? wordingOf(world).selectSome : ofOthers,
  };
}

function whyNotDate(world: World, raw: Json, locale: string): Failure {
  const fault = readDate(raw, locale);
  const { kind, parts } = fault && typeof fault === 'object' ? fault : { kind: 'unreal', parts: [] };
  if (kind === 'missing')
    return { check: 'invalid', parts, wording: (label) => wordingOf(world).missingDateParts(label, parts) };
  return { check: 'invalid', parts, wording: kind === 'year' ? wordingOf(world).shortYear : wordingOf(world).notDate };
}

function maskFailure(world: World, place: FieldPlace): Failure | undefined {
  const { block } = place;
  if (!('mask' in block) || !block.mask) return undefined;
  if (fitsMask(block.mask, shownText(block, heldEntry(world, place).raw).trim())) return undefined;
  const example = maskExample(block.mask);
  return { check: 'mask', wording: (label) => wordingOf(world).wrongMask(label, example) };
}

function whyNotMoney(world: World, raw: Json): Failure {
  const { decimals } = currencyOf(world);
  const example = amountText(world, decimals > 0 ? 1250.5 : 1250);
  const { notAmount, tooPrecise } = wordsOf(world, MONEY_WORDS);
  if (!isTooPrecise(world, raw)) return { check: 'invalid', wording: (label) => notAmount(label, example) };
  const wording = decimals > 0 ? (label: string) => tooPrecise(label, decimals, example) : wordingOf(world).notWhole;
  return { check: 'invalid', wording };
}

export function whyMalformed(world: World, place: FieldPlace): Failure {
  const { block } = place;
  const locale = localeOf(world);
  switch (block.type) {
    case 'date':
      return whyNotDate(world, heldEntry(world, place).raw, locale);
    case 'number': {
      if (block.money) return whyNotMoney(world, heldEntry(world, place).raw);
      const example = numberText(block.integer ? 12 : 12.5, locale);
      return { check: 'invalid', wording: (label) => wordingOf(world).notNumber(label, example) };
    }
    case 'phone':
      return { check: 'invalid', wording: maskFailure(world, place)?.wording ?? wordingOf(world).notPhone };
    case 'email':
      return { check: 'invalid', wording: wordingOf(world).notEmail };
    default:
      return { check: 'invalid', wording: wordingOf(world).selectSuggestion };
  }
}

function rangeFailure(world: World, field: Field, check: 'min' | 'max', limit: number | string): Failure {
  const locale = localeOf(world);
  if (typeof limit === 'number') {
    const wording = check === 'min' ? wordingOf(world).tooSmall : wordingOf(world).tooLarge;
    const shown = 'money' in field ? moneyText(world, limit) : numberText(limit, locale);
    return { check, wording: (label) => wording(label, shown) };
  }
  const wording = check === 'min' ? wordingOf(world).tooEarly : wordingOf(world).tooLate;
  return { check, wording: (label) => wording(label, formatDate(limit, locale)) };
}

function schemaFailure(world: World, field: Field, value: Json): Failure | undefined {
  const { limits } = field;
  if (limits === undefined) return undefined;
  const validate = world.validator(limits);
  const error = validate(value) ? undefined : validate.errors?.[0];
  if (!error) return undefined;
  const limit = Number(error.params.limit);
  switch (error.keyword) {
    case 'minLength':
      return { check: 'minLength', wording: (label) => wordingOf(world).tooShort(label, limit) };
    case 'maxLength':
      return { check: 'maxLength', wording: (label) => wordingOf(world).tooLong(label, limit) };
    case 'minimum':
    case 'maximum':
      return rangeFailure(world, field, error.keyword === 'minimum' ? 'min' : 'max', limit);
    case 'pattern':
      return { check: 'pattern', wording: wordingOf(world).wrongPattern };
    default:
      return { check: 'integer', wording: wordingOf(world).notWhole };
  }
}

/** A schema cannot hold a limit that is a template or a date. */
function computedRangeFailure(world: World, place: FieldPlace, field: RangeField, value: Json): Failure | undefined {
  for (const check of ['min', 'max'] as const) {
    const limit = field[check] && valueOf(world, field[check], place.scope);
    if (value === null || (typeof limit !== 'number' && typeof limit !== 'string') || limit === '') continue;
    if (check === 'min' ? value < limit : value > limit) return rangeFailure(world, field, check, limit);
  }
  return undefined;
}

function rowCountFailure(world: World, { min, max = Infinity, count }: RepeatField, rows: number): Failure | undefined {
  if (count) return undefined;
  if (rows < min) return { check: 'min', wording: (label) => wordingOf(world).tooFewRows(label, min) };
  return rows > max ? { check: 'max', wording: (label) => wordingOf(world).tooManyRows(label, max) } : undefined;
}

function quantityFailure(world: World, value: Json, max: number): Failure | undefined {
  const isOver = isList(value) && value.some((item) => Number(member(item, 'quantity')) > max);
  return isOver ? { check: 'max', wording: (label) => wordingOf(world).tooManyOfOne(label, max) } : undefined;
}

export function limitFailure(world: World, place: FieldPlace, value: Json): Failure | undefined {
  const { block } = place;
  if (block.type === 'quantities') return quantityFailure(world, value, figureOf(world, block.max));
  if (block.type === 'file') return storedFailure(world, block, value);
  if (block.type === 'repeat') return rowCountFailure(world, block, isList(value) ? value.length : 0);
  const failure = maskFailure(world, place) ?? schemaFailure(world, block, value);
  const hasRange = block.type === 'number' || block.type === 'date';
  return failure ?? (hasRange ? computedRangeFailure(world, place, block, value) : undefined);
}
