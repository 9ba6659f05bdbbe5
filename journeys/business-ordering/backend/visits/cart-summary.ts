import { loadCart } from '../cart/cart.ts';
import { plansAt } from '../cart/site.ts';
import { cartTotals } from '../cart/totals.ts';
import type { Catalogue } from '../data/catalogue.ts';
import type { Db } from '../database/tables.ts';
import type { LinkedAddress } from '../saved-carts/links.ts';

/** A cart as links, leads and reports see it, at today's prices. */
export interface CartSummary {
  id: string;
  ordered: boolean;
  address: LinkedAddress;
  addressLine: string;
  hasPlans: boolean;
  digitalVoice: boolean;
  contact: { email: string | null; phone: string | null };
  business: { name: string; email: string; phone: string } | undefined;
  title: string | null;
  monthlyCents: number;
  oneTimeCents: number;
}

export async function summarizeCart(db: Db, catalogue: Catalogue, id: string): Promise<CartSummary> {
  const cart = await loadCart(db, catalogue, id);
  const { address, contact, bdv } = cart.site;
  return {
    id,
    ordered: cart.order !== undefined,
    address: {
      zipCode: address.zip,
      streetAddress: address.street,
      unit: address.unit,
      city: address.city,
      state: address.state,
    },
    addressLine: address.line,
    hasPlans: plansAt(catalogue, cart.site).length > 0,
    digitalVoice: bdv,
    contact: { email: contact.email ?? null, phone: contact.phone ?? null },
    business: await db
      .selectFrom('business_details')
      .select(['business_name as name', 'email', 'phone'])
      .where('cart_id', '=', id)
      .executeTakeFirst(),
    ...cartTotals(cart),
  };
}
