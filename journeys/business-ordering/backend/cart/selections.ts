import { present } from '../contract/values.ts';
import type { BundleRequest, CartUpdateReply, CartUpdateRequest } from '../contract/cart.generated.ts';
import type { Db } from '../database/tables.ts';
import { ORDER_PLACED, updateCart, type Cart } from './cart.ts';
import { productType } from './products.ts';

const NOT_AVAILABLE = {
  Status: 'FAILURE',
  ErrorCode: 'NOT_AVAILABLE',
  ErrorMessage: 'That product is not available at this address.',
} as const;

const STALE_OLD_ID = {
  Status: 'FAILURE',
  ErrorCode: 'STALE_OLD_ID',
  ErrorMessage: 'Your cart has changed since this page loaded. Check it and choose again.',
} as const;

/** Gives the changed cart, or why it was left as it was. */
export async function selectBundle(
  db: Db,
  cart: Cart,
  { bundleID, contract }: BundleRequest,
): Promise<Cart | 'ORDER_PLACED' | 'NOT_AVAILABLE'> {
  if (cart.order) return 'ORDER_PLACED';
  const planId = present(bundleID) ?? cart.plan?.id;
  const plan = cart.offer.plans.find(({ id }) => id === planId);
  if (planId !== undefined && !plan) return 'NOT_AVAILABLE';

  await updateCart(db, cart.id, { contract, plan_id: planId ?? null });
  return { ...cart, contract, plan };
}

export async function selectRouter(db: Db, cart: Cart, request: CartUpdateRequest): Promise<CartUpdateReply> {
  if (cart.order) return ORDER_PLACED;
  if (request.ProductType !== productType(cart.offer.service)) return NOT_AVAILABLE;

  const oldId = present(request.ModelPost.RouterSelection.OldID);
  const newId = present(request.ModelPost.RouterSelection.NewID);
  // Picking the same router again is sent as two empty ids.
  if (oldId === undefined && newId === undefined) return { Status: 'SUCCESS' };
  if (oldId !== cart.router?.id) return STALE_OLD_ID;
  if (newId !== undefined && !cart.offer.routers.some(({ id }) => id === newId)) return NOT_AVAILABLE;

  await updateCart(db, cart.id, { router_id: newId ?? null });
  return { Status: 'SUCCESS' };
}
