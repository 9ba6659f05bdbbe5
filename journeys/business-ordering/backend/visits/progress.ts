import type { Db, Tables } from '../database/tables.ts';

type Progress = Omit<Tables['cart_progress'], 'cart_id'>;

const AT_FIRST: Progress = { last_page: 'customize', saved_at: null };

export async function readProgress(db: Db, cartId: string): Promise<Progress> {
  const row = await db.selectFrom('cart_progress').selectAll().where('cart_id', '=', cartId).executeTakeFirst();
  return row ?? AT_FIRST;
}

export async function recordProgress(db: Db, cartId: string, changes: Partial<Progress>): Promise<void> {
  await db
    .insertInto('cart_progress')
    .values({ ...AT_FIRST, ...changes, cart_id: cartId })
    .onConflict((conflict) => conflict.column('cart_id').doUpdateSet(changes))
    .execute();
}
