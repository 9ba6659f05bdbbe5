import { sum } from '../pricing/money.ts';
import { price } from '../pricing/price.ts';
import { monthlyCents, titleOf, type Quote } from '../pricing/quote.ts';
import type { Cart } from './cart.ts';

/** An open cart costs what the catalogue says now; a placed one, what it said then. */
export function quoteCart(cart: Cart): Quote {
  if (cart.order) return JSON.parse(cart.order.quote) as Quote;
  const quote = price(cart);
  return { ...quote, oneTime: [...quote.oneTime, ...cart.deposits] };
}

export function cartTotals(cart: Cart): { title: string; monthlyCents: number; oneTimeCents: number } {
  const quote = quoteCart(cart);
  return { title: titleOf(quote), monthlyCents: monthlyCents(quote), oneTimeCents: sum(quote.oneTime) };
}
