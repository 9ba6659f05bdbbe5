import { isList, isSame, type Json, member } from '../../expression/json.ts';
import type { Offer } from './options.ts';

/** How many of one option a list of `{ value, quantity }` holds. */
export function quantityIn(list: Json, value: Json): number {
  const item = isList(list) ? list.find((each) => isSame(member(each, 'value'), value)) : undefined;
  const quantity = member(item ?? null, 'quantity');
  return typeof quantity === 'number' && quantity > 0 ? Math.floor(quantity) : 0;
}

export function readQuantities(raw: Json, offers: readonly Offer[]): Json {
  return offers
    .map(({ value }) => ({ value, quantity: quantityIn(raw, value) }))
    .filter(({ quantity }) => quantity > 0);
}
