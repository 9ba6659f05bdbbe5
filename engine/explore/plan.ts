import type * as Format from '../../schemas/types.ts';
import { isSame, type Json } from '../expression/json.ts';
import { fullName } from '../runtime/model/answers.ts';
import type { FieldPlace } from '../runtime/model/places.ts';
import type { World } from '../runtime/model/world.ts';

/**
 * How one visit differs from the plainest one, by input. Whatever it leaves out gets a sample: the first valid answer,
 * and a reply that succeeds.
 */
export type Plan = Readonly<Record<string, Json>>;

export const INPUT = {
  /** `path`, `query`, `referrer`, `locale` and `today`. */
  arrival: 'arrival',
  /** The position of the precedent whose steps the visit begins with, in place of an arrival. */
  precedent: 'precedent',
  /** The position of the precedent whose replies stand in for the usual ones. */
  server: 'server',
  reply: (call: string): string => `reply ${call}`,
  /** How many `times` the call fails, with what `error`, and `on` which screen if not on all. */
  failure: (call: string): string => `failure ${call}`,
  /** Labels to press, and paths to open, on a screen as soon as they can be, and just before it is submitted. */
  early: (screen: string): string => `early ${screen}`,
  late: (screen: string): string => `late ${screen}`,
};

/** Its input is the answer; for a repeat, how many rows; for a lookup, the `text` to type and which option to `take`. */
export function answerKey(world: World, place: FieldPlace): string {
  return `answer ${place.scope.screen.id} ${fullName(world, place)}${/~\d+$/.exec(place.block.id)?.[0] ?? ''}`;
}

/** Things that no input decides directly. Each is brought about by borrowing the plan of a visit in which it happened. */
export const MILESTONE = {
  asked: (field: string): string => `asked ${field}`,
  made: (call: string): string => `made ${call}`,
  held: (variable: string, value: Json): string => `held ${variable} ${JSON.stringify(value)}`,
};

/** What a lookup's `take` may be, besides the position of one of its `extra` options. */
export const TAKE = { suggestion: -1, nothing: -2 };

/** The format's own type for JSON differs only in not being read-only. */
export const asWritten = (value: Json): Format.Json => value as Format.Json;

/** The plan that plays a precedent as it is written. */
export const planFrom = (index: number): Plan => ({ [INPUT.precedent]: index, [INPUT.server]: index });

export const isAsWritten = (plan: Plan): boolean => isSame(plan, planFrom(Number(plan[INPUT.precedent])));

export const planText = (plan: Plan): string =>
  JSON.stringify(Object.entries(plan).sort(([a], [b]) => (a < b ? -1 : 1)));
