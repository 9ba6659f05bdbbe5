import type { Cart } from '../cart/cart.ts';
import { changeBundle } from '../cart/changes/bundle.ts';
import { setQuantity } from '../cart/changes/picks.ts';
import { holds, onSale } from '../cart/holdings.ts';
import { bundleId } from '../cart/mix.ts';
import { available } from '../cart/refusal.ts';
import { noSelections } from '../cart/selections.ts';
import { PLAIN_ORIGIN } from '../cart/start.ts';
import type { PriceQuote } from '../data/catalogue.ts';
import { GROUP_NAMES } from '../data/product-groups.ts';

/** Replaces what a cart holds with the quote's contents. Throws a Refusal if any of them is not on sale there. */
export function fillFromQuote(cart: Cart, { number, contract, plan, voice, products }: PriceQuote): void {
  cart.origin = { ...PLAIN_ORIGIN, quoteNumber: number };
  cart.selections = noSelections();
  const bundleID = bundleId({ planId: plan ?? null, voice: voice?.kind ?? null, tv: false });
  changeBundle(cart, { bundleID, contract, nLines: voice && String(voice.lines) });

  for (const [id, quantity] of Object.entries(products)) {
    const group = GROUP_NAMES.find((name) => onSale(cart, name).some((product) => product.id === id));
    setQuantity(cart, available(group), id, quantity);
  }

  if (!cart.selections.voice) return;
  cart.selections.voice.equipmentChoice = holds(cart, 'phones') ? 'Buy' : 'NoEquipment';
  // A quote never passes the customize page. Its 911 notice is one of the terms, which the order needs.
  cart.selections.voice.accepted911 = true;
}
