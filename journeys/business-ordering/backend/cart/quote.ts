import type { Contract } from '../contract/cart.generated.ts';
import type { Catalogue, InternetService } from '../data/catalogue.ts';
import type { Cart } from './cart.ts';

export interface Line {
  name: string;
  cents: number;
}

/** A priced cart. Orders store it as JSON, so a change of shape needs a migration. */
export interface Quote {
  service: InternetService | null;
  contract: Contract;
  plan: (Line & { id: string }) | null;
  routerId: string | null;
  otherMonthly: (Line & { description: string })[];
  oneTime: (Line & { type: 'equipment' | 'fee' })[];
}

/** An open cart costs what the catalogue says now; a placed one, what it said then. */
export function quoteCart({ offer, contract, plan, router, order }: Cart, catalogue: Catalogue): Quote {
  if (order) return JSON.parse(order.quote) as Quote;

  const quote: Quote = {
    service: offer.service,
    contract,
    plan: plan ? { id: plan.id, name: plan.name, cents: plan.monthlyCents[contract] } : null,
    routerId: router?.id ?? null,
    otherMonthly: [],
    oneTime: [],
  };
  if (router) {
    const { name, cents, description } = router;
    if (router.ownership === 'buy') quote.oneTime.push({ name, cents, type: 'equipment' });
    else quote.otherMonthly.push({ name, cents, description });
  }
  if (plan) quote.oneTime.push({ ...catalogue.activation, type: 'fee' });
  return quote;
}
