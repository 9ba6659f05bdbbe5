import { randomUUID } from 'node:crypto';
import type { Catalogue } from '../data/catalogue.ts';
import type { Db } from '../database/tables.ts';
import { loadCart } from './cart.ts';
import { editCart } from './change.ts';
import type { CartSite } from './site.ts';
import { defaultSelections, PLAIN_ORIGIN, startAt } from './start.ts';

/** Begins a cart for an address, and gives its id. A preselection that cannot get its numbers leaves the defaults. */
export async function createCart(db: Db, catalogue: Catalogue, site: CartSite, now: Date): Promise<string> {
  const id = randomUUID();
  const start = startAt(catalogue, site);
  const bannerUnavailable = start.origin.bannerUnavailable || start.origin.flow === 'BANNER_FLOW';
  await db
    .insertInto('carts')
    .values({
      id,
      site: JSON.stringify(site),
      origin: JSON.stringify({ ...PLAIN_ORIGIN, bannerUnavailable }),
      selections: JSON.stringify(defaultSelections(catalogue, site)),
      removed: '[]',
      version: 0,
      billing_failures: 0,
      updated_at: now.toISOString(),
    })
    .execute();
  await editCart(db, await loadCart(db, catalogue, id), now, (draft) => void Object.assign(draft, start));
  return id;
}
