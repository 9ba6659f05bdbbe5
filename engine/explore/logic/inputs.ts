import { constantOf } from '../../compiler/resolve/constant.ts';
import { isDate } from '../../expression/evaluate/index.ts';
import { isList, isSame, type Json, member } from '../../expression/json.ts';
import { isPresent, liveValue } from '../../runtime/model/answers.ts';
import type { FieldPlace } from '../../runtime/model/places.ts';
import { valueOf } from '../../runtime/model/reading.ts';
import { rowIds } from '../../runtime/model/shown.ts';
import type { World } from '../../runtime/model/world.ts';
import type { Call } from '../../runtime/program/actions.ts';
import type { Field } from '../../runtime/program/blocks.ts';
import type { Ground } from '../ground.ts';
import { INPUT, type Plan, TAKE } from '../plan.ts';
import { admits, seemsValid } from '../samples/answers.ts';
import type { Input } from './solve.ts';

const MAX_DOMAIN = 200;
const MAX_FAILURES = 10;

/** Something that may change, but not by choice. */
export const unknownInput = (value: Json): Input => ({ value, samples: () => [], admits: () => false });

export function choiceInput(value: Json, choices: readonly Json[]): Input {
  return { value, samples: () => choices, admits: (_, wanted) => choices.includes(wanted), domain: choices };
}

/** Without the empty answer. */
function fewAnswers(field: Field): Json[] | undefined {
  if (field.type === 'checkbox') return [true, false];
  if (field.type === 'number' && field.integer && field.min && field.max) {
    const [min, max] = [constantOf(field.min), constantOf(field.max)];
    if (typeof min !== 'number' || typeof max !== 'number' || max - min > MAX_DOMAIN) return undefined;
    return Array.from({ length: Math.floor(max) - Math.ceil(min) + 1 }, (_, index) => Math.ceil(min) + index);
  }
  if (!('options' in field) || field.type === 'lookup' || field.type === 'quantities') return undefined;
  const values = field.options.flatMap(({ from, value }) => (!from && value.op === 'literal' ? [value.value] : []));
  if (values.length < field.options.length) return undefined;
  if (field.type !== 'checkboxes') return values;
  if (2 ** values.length > MAX_DOMAIN) return undefined;
  return values.reduce<Json[][]>((sets, value) => sets.flatMap((set) => [set, [...set, value]]), [[]]);
}

function endsOf(world: World, { block, scope }: FieldPlace): Json[] | undefined {
  if (block.type !== 'number') return undefined;
  return [block.min, block.max].map((limit, side) => {
    const end = limit && valueOf(world, limit, scope);
    if (typeof end !== 'number') return null;
    return block.integer ? (side === 0 ? Math.ceil(end) : Math.floor(end)) : end;
  });
}

/** A field that is yet to be answered counts as holding what a visit would put there. */
export function answerInput(ground: Ground, world: World, place: FieldPlace, planned: Json | undefined): Input {
  const { block } = place;
  const samples = ground.answers.of(world, place);
  if (block.type === 'lookup') {
    const takes = [TAKE.suggestion, TAKE.nothing, ...block.extra.keys()];
    return {
      value: planned ?? samples[0] ?? null,
      samples: ([key]) => (key === 'take' ? takes : []),
      admits: ([key], value) =>
        key === 'take' ? takes.some((take) => take === value) : typeof value === 'string' && value !== '',
    };
  }
  const live = !isPresent(world, place)
    ? null
    : block.type === 'repeat'
      ? rowIds(world, place).length
      : liveValue(world, place);
  const isAnswered = live !== null && live !== false && !(isList(live) && live.length === 0);
  const usual = (): Json => samples.find((each) => seemsValid(world, place, each)) ?? samples[0] ?? null;
  const few = fewAnswers(block);
  return {
    value: isAnswered ? live : planned === undefined ? usual() : planned,
    samples: (path) => (path.length === 0 ? [...new Set([...samples, ...(few?.slice(0, 32) ?? [])])] : []),
    admits: (path, value) =>
      path.length === 0 &&
      (block.type === 'quantities' || block.type === 'file'
        ? [[], ...samples].some((each) => isSame(each, value))
        : admits(world, block, value)),
    domain: few && [null, ...few],
    ends: endsOf(world, place),
    isInteger: block.type === 'repeat' || (block.type === 'number' && block.integer === true),
  };
}

export function replyInput(ground: Ground, world: World, call: Call, plan: Plan): Input {
  const shape = ground.shapeOf(call.id);
  const { precedents, usualReplies } = ground;
  const planned = plan[INPUT.reply(call.id)];
  const usual = (): Json =>
    precedents.lastReply(plan[INPUT.server], call, world) ??
    usualReplies.get(call.id) ??
    precedents.commonestReply(call, world) ??
    shape.samplesAt([])[0] ??
    null;
  return {
    value: planned === undefined ? usual() : planned,
    samples: (path) => shape.samplesAt(path),
    admits: (path, value) => shape.admits(path, value),
  };
}

export function failureInput(status: Json, on: string | null): Input {
  return {
    value: { on, times: member(status, 'failures'), error: member(status, 'error') ?? { kind: 'status', status: 500 } },
    samples: () => [],
    admits: (path, value) => {
      const isWithin = (least: number, most: number): boolean =>
        typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
      if (path[0] === 'times') return isWithin(0, MAX_FAILURES);
      if (path[1] === 'kind') return value === 'network' || value === 'timeout' || value === 'status';
      return path[1] === 'status' ? isWithin(400, 599) : path[1] === 'body';
    },
  };
}

function isLocale(text: string): boolean {
  try {
    return Intl.getCanonicalLocales(text)[0] === text && /^[a-z]{2}(-|$)/.test(text);
  } catch {
    return false;
  }
}

export function arrivalInput(value: Json): Input {
  return {
    value,
    samples: ([key]) => (key === 'query' ? ['1'] : key === 'locale' ? ['en-US', 'de'] : []),
    admits([key, name], wanted) {
      if (key === 'query') return name !== undefined && (wanted === null || typeof wanted === 'string');
      if (key === 'outdatedBrowser') return typeof wanted === 'boolean';
      if (typeof wanted !== 'string' || name !== undefined) return false;
      if (key === 'path') return /^\/[\w/-]*$/.test(wanted);
      return key === 'today' ? isDate(wanted) : key !== 'locale' || isLocale(wanted);
    },
  };
}
