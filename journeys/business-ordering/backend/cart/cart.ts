import type { Contract } from '../contract/cart.generated.ts';
import type { Catalogue, InternetService, Plan, Router } from '../data/catalogue.ts';
import type { Db, Tables } from '../database/tables.ts';

/** What is on sale at one address. */
export interface Offer {
  service: InternetService | null;
  plans: Plan[];
  routers: Router[];
}

export interface Cart {
  id: string;
  serviceAddress: string;
  offer: Offer;
  contract: Contract;
  /** A product that is no longer on offer counts as not chosen. */
  plan: Plan | undefined;
  router: Router | undefined;
  billingFailures: number;
  /** With an order, the cart may not change. */
  order: Tables['orders'] | undefined;
}

export const ORDER_PLACED = {
  Status: 'FAILURE',
  ErrorCode: 'ORDER_PLACED',
  ErrorMessage: 'This order has been placed and can no longer be changed.',
} as const;

export async function loadCart(db: Db, catalogue: Catalogue, id: string): Promise<Cart> {
  const row = await db
    .selectFrom('carts')
    .leftJoin('addresses', 'addresses.id', 'carts.address_id')
    .select(['service_address', 'contract', 'plan_id', 'router_id', 'billing_failures', 'fibre', 'hsi'])
    .where('carts.id', '=', id)
    .executeTakeFirstOrThrow();
  // Where there is fibre, copper is not sold.
  const offer = offerFor(catalogue, row.fibre ? 'fibre' : row.hsi ? 'hsi' : null);
  return {
    id,
    serviceAddress: row.service_address,
    offer,
    contract: row.contract,
    plan: offer.plans.find((plan) => plan.id === row.plan_id),
    router: offer.routers.find((router) => router.id === row.router_id),
    billingFailures: row.billing_failures,
    order: await findOrder(db, id),
  };
}

export function findOrder(db: Db, cartId: string): Promise<Tables['orders'] | undefined> {
  return db.selectFrom('orders').selectAll().where('cart_id', '=', cartId).executeTakeFirst();
}

/** Holds the cart until the transaction ends: on any database, an update locks its row. */
export async function lockCart(db: Db, id: string): Promise<void> {
  await updateCart(db, id, { updated_at: new Date().toISOString() });
}

export async function updateCart(db: Db, id: string, changes: Partial<Tables['carts']>): Promise<void> {
  await db.updateTable('carts').set(changes).where('id', '=', id).execute();
}

function offerFor(catalogue: Catalogue, service: InternetService | null): Offer {
  return {
    service,
    plans: catalogue.plans.filter((plan) => plan.service === service),
    routers: catalogue.routers.filter((router) => service !== null && router.services.includes(service)),
  };
}
