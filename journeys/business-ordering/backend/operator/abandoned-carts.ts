import { dollars, yesNo } from '../contract/values.ts';
import type { Catalogue } from '../data/catalogue.ts';
import type { Db } from '../database/tables.ts';
import { lastSave } from '../saved-carts/last-save.ts';
import { summarizeCart } from '../visits/cart-summary.ts';
import { DAY, HOUR, timeAfter } from '../visits/time.ts';
import { toCsv, type CsvRow } from './csv.ts';

export const REPORT_DAYS = 30;
const IDLE_FOR = HOUR;

const COLUMNS = [
  'Last change',
  'Last page',
  'Address',
  'Business',
  'Email',
  'Phone',
  'Plan',
  'Monthly',
  'One-time',
  'Saved',
  'Rating',
  'Comments',
  'Wants offers',
  'Wants reminder',
] as const;

/** Carts at addresses with plans on sale that have no order, and were saved or left alone for an hour. Newest first. */
export async function abandonedCarts(db: Db, catalogue: Catalogue, now: Date): Promise<{ count: number; csv: string }> {
  const carts = await db
    .selectFrom('carts')
    .leftJoin('cart_progress', 'cart_progress.cart_id', 'carts.id')
    .select(['carts.id', 'carts.updated_at', 'cart_progress.last_page', 'cart_progress.saved_at'])
    .where('carts.updated_at', '>=', timeAfter(now, -REPORT_DAYS * DAY))
    .where((row) =>
      row.or([row('cart_progress.saved_at', 'is not', null), row('carts.updated_at', '<=', timeAfter(now, -IDLE_FOR))]),
    )
    .orderBy('carts.updated_at', 'desc')
    .execute();

  const rows: Record<(typeof COLUMNS)[number], CsvRow[string]>[] = [];
  for (const { id, updated_at, last_page, saved_at } of carts) {
    const cart = await summarizeCart(db, catalogue, id);
    if (cart.ordered || !cart.hasPlans) continue;
    const save = await lastSave(db, id);
    rows.push({
      'Last change': updated_at,
      'Last page': last_page ?? 'customize',
      Address: cart.addressLine,
      Business: cart.business?.name ?? null,
      Email: save?.email ?? cart.business?.email ?? cart.contact.email,
      Phone: cart.business?.phone ?? cart.contact.phone,
      Plan: cart.title,
      Monthly: dollars(cart.monthlyCents),
      'One-time': dollars(cart.oneTimeCents),
      Saved: saved_at,
      Rating: save?.rating ?? null,
      Comments: save?.comments ?? null,
      'Wants offers': yesNo(save?.wants_offers === 1),
      'Wants reminder': yesNo(save?.wants_reminder === 1),
    });
  }
  return { count: rows.length, csv: toCsv([...COLUMNS], rows) };
}
