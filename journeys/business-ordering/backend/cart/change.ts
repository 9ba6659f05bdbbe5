import type { Db } from '../database/tables.ts';
import { assignNumbers } from '../numbers/assign.ts';
import { ORDER_PLACED, updateCart, type Cart } from './cart.ts';
import { Refusal } from './refusal.ts';
import { settle } from './settle.ts';

/** Changes a copy of the cart in place, or throws a Refusal. */
export type Edit = (draft: Cart, before: Cart) => void;

export interface Outcome {
  cart: Cart;
  refusal?: Refusal;
}

/** Makes the whole of an edit, or none of it. */
export async function editCart(db: Db, cart: Cart, now: Date, edit: Edit): Promise<Outcome> {
  const draft: Cart = { ...cart, selections: structuredClone(cart.selections), removed: [] };
  try {
    if (cart.order) throw new Refusal(ORDER_PLACED.ErrorCode, ORDER_PLACED.ErrorMessage);
    if (cart.origin.quoteNumber) throw new Refusal('NOT_AVAILABLE', 'To change a price quote, call our sales team.');
    edit(draft, cart);
    draft.removed = [...draft.removed, ...settle(draft)];
    await assignNumbers(db, cart.id, draft, now);
  } catch (error) {
    if (error instanceof Refusal) return { cart, refusal: error };
    throw error;
  }
  if (choicesIn(draft) !== choicesIn(cart)) draft.version += 1;
  await updateCart(db, cart.id, {
    version: draft.version,
    selections: JSON.stringify(draft.selections),
    origin: JSON.stringify(draft.origin),
    removed: JSON.stringify(draft.removed),
  });
  return { cart: draft };
}

/** The label is stored in the background, and is no choice of the visitor's. */
function choicesIn({ selections }: Cart): string {
  return JSON.stringify({ ...selections, label: null });
}
