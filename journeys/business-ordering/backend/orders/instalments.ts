import type { Cart } from '../cart/cart.ts';
import { quoteCart } from '../cart/totals.ts';
import type { InstallmentOffer, InstallmentOption, InstallmentPlan } from '../contract/checkout.generated.ts';
import { dollars } from '../contract/values.ts';
import { formatCents, spread, sum } from '../pricing/money.ts';
import type { OneTimeCharge } from '../pricing/quote.ts';

export const KINDS = ['oneTime', 'equipment', 'router'] as const;

export type Kind = (typeof KINDS)[number];

/** How many payments the visitor asked for. 0 is all at once. */
export type Counts = Partial<Record<Kind, number>>;

const NAMES: Record<Kind, string> = { oneTime: 'One-time fees', equipment: 'Equipment', router: 'Router' };

export function qualifiesForRouterPlan({ selections: { voice } }: Cart): boolean {
  return voice !== null && voice.kind !== 'PHONE';
}

function kindOf(cart: Cart, { source, instalments }: OneTimeCharge): Kind {
  if (!instalments) return 'oneTime';
  if (source !== 'routers' && source !== 'additionalRouters') return 'equipment';
  return qualifiesForRouterPlan(cart) ? 'router' : 'oneTime';
}

/** Null if the cart has nothing of that kind to pay for. Products are spread over the shortest of their terms. */
export function offerOf(cart: Cart, kind: Kind, saved: Counts = {}): InstallmentOffer | null {
  const charges = quoteCart(cart).oneTime.filter(
    (charge) => charge.cents > 0 && !charge.deposit && kindOf(cart, charge) === kind,
  );
  if (charges.length === 0) return null;
  const cents = sum(charges);
  const terms = charges.flatMap(({ instalments }) => instalments?.count ?? []);
  const months = kind === 'oneTime' ? cart.catalogue.oneTimeInstalments : Math.min(...terms);
  const counts = [0, months];
  return {
    total: dollars(cents),
    items: charges.map(({ name }) => name),
    options: counts.map((count) => toOption(cents, count)),
    selected: counts.find((count) => count === saved[kind]) ?? (kind === 'equipment' ? months : 0),
  };
}

export function plansOf(cart: Cart, counts: Counts): InstallmentPlan[] {
  return KINDS.flatMap((kind) => {
    const offer = offerOf(cart, kind);
    const option = offer?.options.find(({ count }) => count > 0 && count === counts[kind]);
    return offer && option ? [{ kind, name: NAMES[kind], total: offer.total, ...option }] : [];
  });
}

function toOption(cents: number, count: number): InstallmentOption {
  const { eachCents, lastCents } = spread(cents, count || 1);
  const each = formatCents(eachCents);
  const last = lastCents === eachCents ? '' : ` (the last is ${formatCents(lastCents)})`;
  const label = count === 0 ? `One payment of ${each}` : `${count} monthly payments of ${each}${last}`;
  return { count, each: dollars(eachCents), last: dollars(lastCents), label };
}
