import { isList, type Json } from '../../expression/json.ts';
import type { Scope } from '../model/places.ts';
import { type Extras, holds, textOf, valueOf } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import type { Option } from '../program/blocks.ts';

/** An option that is on offer. Its wording is read separately, so that an answer never depends on a label. */
export interface Offer {
  value: Json;
  option: Option;
  extras: Extras;
}

export function offersOf(world: World, options: readonly Option[], scope: Scope, base: Extras = {}): Offer[] {
  return options.flatMap((option) => {
    const items = option.from && valueOf(world, option.from, scope, base);
    const uses: Extras[] = option.from
      ? (isList(items) ? items : []).map((item, index) => ({ ...base, locals: { ...base.locals, item, index } }))
      : [base];
    return uses
      .filter((extras) => holds(world, option.when, scope, extras))
      .map((extras) => ({ value: valueOf(world, option.value, scope, extras), option, extras }))
      .filter(({ value }) => value !== null);
  });
}

export function labelOf(world: World, { option, extras }: Offer, scope: Scope): string {
  return textOf(world, option.label, scope, extras);
}
