import type { Cart } from '../cart/cart.ts';
import type { Db } from '../database/tables.ts';

/** The quote that an order from this cart would use up. One at a sample address can be ordered again and again. */
export async function quoteToUseUp(db: Db, { id, origin }: Cart): Promise<string | null> {
  if (origin.quoteNumber === undefined) return null;
  const address = await db
    .selectFrom('qualifications')
    .innerJoin('addresses', 'addresses.id', 'qualifications.address_id')
    .select('addresses.source')
    .where('qualifications.cart_id', '=', id)
    .executeTakeFirst();
  return address?.source === 'sample' ? null : origin.quoteNumber;
}

export async function isUsedUp(db: Db, quoteNumber: string): Promise<boolean> {
  const order = await db
    .selectFrom('orders')
    .select('cart_id')
    .where('used_quote', '=', quoteNumber)
    .executeTakeFirst();
  return order !== undefined;
}
