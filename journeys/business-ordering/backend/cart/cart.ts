import type { Catalogue } from '../data/catalogue.ts';
import type { Db, Tables } from '../database/tables.ts';
import { numbersHeldBy } from '../numbers/pool.ts';
import type { OneTimeCharge } from '../pricing/quote.ts';
import { depositCharges, loadProgress } from '../verification/progress.ts';
import { allNumbers, type Basket, type Selections } from './selections.ts';
import { settle } from './settle.ts';
import type { CartSite } from './site.ts';
import type { Origin } from './start.ts';

export interface Cart extends Basket {
  id: string;
  origin: Origin;
  /** The names of what left the cart without the visitor asking, at or since the last change. */
  removed: string[];
  /** How many times the choices have changed. */
  version: number;
  billingFailures: number;
  business: Tables['business_details'] | undefined;
  /** The deposit, once it has been acknowledged. */
  deposits: OneTimeCharge[];
  /** With an order, the cart may not change. */
  order: Tables['orders'] | undefined;
}

export const ORDER_PLACED = {
  Status: 'FAILURE',
  ErrorCode: 'ORDER_PLACED',
  ErrorMessage: 'This order has been placed and can no longer be changed.',
} as const;

/** In an open cart, whatever is no longer on sale counts as not chosen. */
export async function loadCart(db: Db, catalogue: Catalogue, id: string): Promise<Cart> {
  const row = await db.selectFrom('carts').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const cart: Cart = {
    id,
    catalogue,
    site: JSON.parse(row.site) as CartSite,
    origin: JSON.parse(row.origin) as Origin,
    selections: JSON.parse(row.selections) as Selections,
    removed: JSON.parse(row.removed) as string[],
    version: row.version,
    billingFailures: row.billing_failures,
    business: await db.selectFrom('business_details').selectAll().where('cart_id', '=', id).executeTakeFirst(),
    deposits: depositCharges(await loadProgress(db, id)),
    order: await findOrder(db, id),
  };
  if (cart.order) return cart;

  if (await hasLostNumbers(db, cart)) {
    cart.selections.voice = null;
    cart.removed = ['your phone lines, as their numbers were no longer reserved'];
  }
  cart.removed.push(...settle(cart));
  return cart;
}

async function hasLostNumbers(db: Db, { id, selections }: Cart): Promise<boolean> {
  if (!selections.voice) return false;
  const held = await numbersHeldBy(db, id);
  return allNumbers(selections).some((number) => !held.includes(number));
}

function findOrder(db: Db, cartId: string): Promise<Tables['orders'] | undefined> {
  return db.selectFrom('orders').selectAll().where('cart_id', '=', cartId).executeTakeFirst();
}

export async function cartIsOrdered(db: Db, cartId: string): Promise<boolean> {
  return (await findOrder(db, cartId)) !== undefined;
}

/** Marks the cart as in use, and holds it until the transaction ends: on any database, an update locks its row. */
export async function lockCart(db: Db, id: string, now: Date): Promise<void> {
  await updateCart(db, id, { updated_at: now.toISOString() });
}

export async function updateCart(db: Db, id: string, changes: Partial<Tables['carts']>): Promise<void> {
  await db.updateTable('carts').set(changes).where('id', '=', id).execute();
}

export async function applyJointOffer(db: Db, id: string): Promise<void> {
  const { site } = await db.selectFrom('carts').select('site').where('id', '=', id).executeTakeFirstOrThrow();
  await updateCart(db, id, { site: JSON.stringify({ ...(JSON.parse(site) as CartSite), jointOffer: true }) });
}
