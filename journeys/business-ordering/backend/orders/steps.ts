import type { Cart } from '../cart/cart.ts';
import { quoteCart } from '../cart/totals.ts';
import { revisionOf } from '../cart/wire/plan-details.ts';
import type { Db, Tables } from '../database/tables.ts';

export type Steps = Omit<Tables['checkout_steps'], 'cart_id'>;

const AT_FIRST: Steps = {
  terms_revision: null,
  site_health: null,
  payment_revision: null,
  instalments: '{}',
  billing_code: 'YN',
  paper_free_enrolled_at: null,
};

export function cartRevision(cart: Cart): string {
  return revisionOf(quoteCart(cart));
}

export async function readSteps(db: Db, cartId: string): Promise<Steps> {
  const row = await db.selectFrom('checkout_steps').selectAll().where('cart_id', '=', cartId).executeTakeFirst();
  return row ?? AT_FIRST;
}

export async function recordSteps(db: Db, cartId: string, changes: Partial<Steps>): Promise<void> {
  await db
    .insertInto('checkout_steps')
    .values({ ...AT_FIRST, ...changes, cart_id: cartId })
    .onConflict((conflict) => conflict.column('cart_id').doUpdateSet(changes))
    .execute();
}
