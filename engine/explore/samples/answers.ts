import { FUNCTIONS } from '../../expression/evaluate/functions.ts';
import { isDate } from '../../expression/evaluate/index.ts';
import { isList, isSame, type Json, member } from '../../expression/json.ts';
import { fitsMask } from '../../runtime/fields/mask.ts';
import { readMoney } from '../../runtime/fields/money.ts';
import { offersOf } from '../../runtime/fields/options.ts';
import { readText, shownText } from '../../runtime/fields/typed.ts';
import { isOptional } from '../../runtime/fields/optional.ts';
import { fullName } from '../../runtime/model/answers.ts';
import type { FieldPlace } from '../../runtime/model/places.ts';
import { valueOf } from '../../runtime/model/reading.ts';
import type { World } from '../../runtime/model/world.ts';
import type { Field, RangeField, TextField } from '../../runtime/program/blocks.ts';
import { figureIn } from '../figures.ts';
import { TAKE } from '../plan.ts';
import type { Precedents } from '../precedents.ts';
import { digitsFor } from './digits.ts';
import { fileSamples } from './files.ts';
import { textsLike } from './pattern.ts';
import { randomFor } from './random.ts';

/** Enough that a check digit is all but sure to come out right once. */
const RANDOM_TEXTS = 120;
export const MAX_ROWS = 50;
const PLAIN = {
  text: ['Sample', 'Other'],
  email: ['ann@example.com', 'bo@example.org'],
  phone: ['2025550143', '2025550178'],
};
const MASK_SLOTS: Readonly<Record<string, string>> = { '#': '[0-9]', A: '[A-Z]', '*': '[A-Z0-9]' };
const NO_STATE = { read: () => null, local: () => null, locale: 'en-US', currency: 'USD' };

export function moved(date: Json, by: number, unit: 'Days' | 'Months' | 'Years' = 'Days'): Json {
  return FUNCTIONS.get(`add${unit}`)?.([date, by], NO_STATE) ?? null;
}

export const isTyped = (field: Field): field is TextField =>
  ['text', 'textarea', 'email', 'phone'].includes(field.type);

export function lengthLimit({ program }: World, { limits }: Field, key: 'minLength' | 'maxLength'): number | undefined {
  const limit = member(program.limits[limits ?? -1] ?? null, key);
  return typeof limit === 'number' ? limit : undefined;
}

/** Whether a visitor can give this answer, and it meets the limits that never change. */
export function admits(world: World, field: Field, value: Json): boolean {
  if (field.type === 'repeat') {
    return (
      typeof value === 'number' &&
      Number.isInteger(value) &&
      value >= field.min &&
      value <= Math.min(field.max ?? MAX_ROWS, Math.max(field.min, MAX_ROWS))
    );
  }
  if (field.type === 'checkbox') return typeof value === 'boolean';
  if (field.type === 'checkboxes') return isList(value) && new Set(value).size === value.length;
  if (value === null) return true;
  if (field.type === 'date') return typeof value === 'string' && isDate(value);
  if (field.type === 'number' && field.money)
    return typeof value === 'number' && readMoney(world, value).value === value;
  if (field.type === 'number') return typeof value === 'number' && (!field.integer || Number.isInteger(value));
  if (!isTyped(field)) return true;
  if (readText(field, value).value !== value || (field.mask && !fitsMask(field.mask, shownText(field, value))))
    return false;
  return field.limits === undefined || world.validator(field.limits)(value);
}

function maskPattern(mask: string): string {
  return Array.from(mask, (symbol) => MASK_SLOTS[symbol] ?? `\\u{${(symbol.codePointAt(0) ?? 0).toString(16)}}`).join(
    '',
  );
}

function rangeSamples(world: World, field: RangeField, place: FieldPlace): Json[] {
  const [min = null, max = null] = [field.min, field.max].map((limit) => limit && valueOf(world, limit, place.scope));
  if (field.type === 'date') {
    const { today } = world.store.state;
    return [
      today,
      moved(today, -30, 'Years'),
      moved(today, 30),
      min,
      max,
      moved(min, 1),
      ...[1, 2, 3, 4, 5, 6].map((days) => moved(today, days)),
    ];
  }
  const ends = [min, max].flatMap((end) =>
    typeof end === 'number' ? [end, Math.ceil(end), Math.floor(end), end + 1, end - 1] : [],
  );
  return [1, ...ends, 2, 0, 10, 100, 1000];
}

/** Makes up answers, the plainest first. */
export class AnswerSamples {
  private readonly texts = new Map<Field, Json[]>();
  private readonly seed: number;
  private readonly precedents: Precedents;

  constructor(seed: number, precedents: Precedents) {
    this.precedents = precedents;
    this.seed = seed;
  }

  /** None is empty, and each meets the limits that never change. */
  of(world: World, place: FieldPlace): Json[] {
    const { block, scope } = place;
    if (isTyped(block)) return this.textsFor(world, block, place);
    switch (block.type) {
      case 'number':
      case 'date':
        return [...new Set(rangeSamples(world, block, place))].filter(
          (value) => value !== null && admits(world, block, value),
        );
      case 'checkbox':
        return block.optional ? [false, true] : [true, false];
      case 'repeat':
        return [...new Set([Math.max(block.min, 1), block.min, block.min + 1, 2])].filter((rows) =>
          admits(world, block, rows),
        );
      case 'lookup':
        return [TAKE.suggestion, ...block.extra.keys()].map((take) => ({
          text: 'abc'.padEnd(block.minLength, 'a'),
          take,
        }));
      case 'botCheck':
        return [true];
      case 'file':
        return fileSamples(block);
      case 'quantities': {
        const values = offersOf(world, block.options, scope).map(({ value }) => value);
        const most = figureIn(world, block.max);
        const all = (quantity: number): Json => values.map((value) => ({ value, quantity }));
        return values.length === 0 ? [] : [...values.map((value) => [{ value, quantity: 1 }]), all(1), all(most)];
      }
      default: {
        const values = offersOf(world, block.options, scope).map(({ value }) => value);
        if (block.type !== 'checkboxes') return values;
        return [...values.map((value) => [value]), ...(values.length > 1 ? [values] : [])];
      }
    }
  }

  private textsFor(world: World, field: TextField, place: FieldPlace): Json[] {
    const known = this.texts.get(field);
    if (known) return known;
    const random = randomFor(this.seed, field.id);
    const least = lengthLimit(world, field, 'minLength') ?? 1;
    const most = lengthLimit(world, field, 'maxLength');
    const written = member(world.program.limits[field.limits ?? -1] ?? null, 'pattern');
    const patterns = [field.mask && maskPattern(field.mask), written].filter((each) => typeof each === 'string');
    const plain = PLAIN[field.type === 'textarea' ? 'text' : field.type].map((text) =>
      text.padEnd(least, 'a').slice(0, most),
    );
    const made = patterns.flatMap((pattern) =>
      textsLike(pattern, Math.max(least, Math.min(most ?? 4, 4)), RANDOM_TEXTS, random),
    );
    const typed = this.precedents.textsFor(fullName(world, place));
    const texts = [
      ...new Set([...plain, ...typed, ...digitsFor(field, random), ...made].map((text) => readText(field, text).value)),
    ].filter((value) => value !== null && admits(world, field, value));
    this.texts.set(field, texts);
    return texts;
  }
}

/** Whether a field would take an answer as things stand. Trying it out would set off its `onChange`. */
export function seemsValid(world: World, place: FieldPlace, value: Json): boolean {
  const { block, scope, key } = place;
  if (block.type === 'lookup' || block.type === 'repeat') return true;
  if (isSame(world.store.state.rejections[key]?.of?.value, value)) return false;
  if (block.type === 'checkbox' && value !== true && !isOptional(world, place)) return false;
  if (block.type === 'number' || block.type === 'date') {
    const [min = null, max = null] = [block.min, block.max].map((limit) => limit && valueOf(world, limit, scope));
    if (value === null || (min !== null && value < min) || (max !== null && value > max)) return false;
  }
  const extras = { locals: { value } };
  return (block.rules ?? []).every(
    ({ when, test }) =>
      (when && valueOf(world, when, scope, extras) !== true) || valueOf(world, test, scope, extras) === true,
  );
}
