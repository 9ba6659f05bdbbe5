import type { Counts, Packages, Swap } from '../../contract/cart.generated.ts';
import { present } from '../../contract/values.ts';
import type { Product } from '../../data/catalogue.ts';
import type { Group, GroupOf } from '../../data/product-groups.ts';
import { chosen, onSale } from '../holdings.ts';
import { available, inRange, stale } from '../refusal.ts';
import type { Basket } from '../selections.ts';

/** Stands for "none" in any list of TV products. */
const NONE_CODE = '000';

/** Refuses an old id that is not one of `held`. One that was left out is not checked. */
export function checkOld(oldId: string | null | undefined, ...held: (string | null)[]): void {
  if (oldId !== undefined && !held.includes(present(oldId) ?? null)) throw stale();
}

/** Runs `replace` with the new id, or null for none, unless the swap asks for no change. */
export function swap(change: Swap | undefined, held: (string | null)[], replace: (id: string | null) => void): void {
  const newId = present(change?.NewID) ?? null;
  // Picking the same thing again is sent as two empty ids.
  if (!change || (newId === null && present(change.OldID) === undefined)) return;
  checkOld(change.OldID, ...held);
  if (newId !== held[0]) replace(newId);
}

export function findOnSale(basket: Basket, group: Group, id: string | null): Product {
  return available(onSale(basket, group).find((product) => product.id === id));
}

export function clearGroup({ selections }: Basket, group: Group): void {
  selections.picks = selections.picks.filter((pick) => pick.group !== group);
}

/** Null goes back to the group's default. A quantity carries over to the new product. */
export function pickOne(basket: Basket, group: GroupOf<'one'>, id: string | null): void {
  const quantity = chosen(basket, group)[0]?.quantity ?? 1;
  clearGroup(basket, group);
  if (id !== null) basket.selections.picks.push({ group, id: findOnSale(basket, group, id).id, quantity });
}

export function swapOne(basket: Basket, group: GroupOf<'one'>, change: Swap | undefined): void {
  const product = chosen(basket, group)[0]?.product;
  const held = product?.default ? [product.id, null] : [product?.id ?? null];
  swap(change, held, (id) => pickOne(basket, group, id));
}

export function pickMany(basket: Basket, group: GroupOf<'many'>, packages: Packages | undefined): void {
  if (!packages) return;
  clearGroup(basket, group);
  for (const id of new Set(packages.map((entry) => (typeof entry === 'string' ? entry : entry.PkgID)))) {
    if (id !== NONE_CODE) basket.selections.picks.push({ group, id: findOnSale(basket, group, id).id, quantity: 1 });
  }
}

export function setQuantity(basket: Basket, group: Group, id: string | null, count: number, numbers?: string[]): void {
  const { selections } = basket;
  const product = findOnSale(basket, group, id);
  const quantity = inRange(count, 0, product.max ?? 1, product.name);
  const earlier = selections.picks.find((pick) => pick.group === group && pick.id === product.id);
  selections.picks = selections.picks.filter((pick) => pick !== earlier);
  if (quantity > 0) selections.picks.push({ group, id: product.id, quantity, numbers: numbers ?? earlier?.numbers });
}

export function setCounts(basket: Basket, group: GroupOf<'count'>, counts: Counts = []): void {
  for (const { PrdID, CountInCart } of counts) {
    if (PrdID !== NONE_CODE) setQuantity(basket, group, PrdID, CountInCart ?? 0);
  }
}
