import type { Cart } from '../cart/cart.ts';
import { quoteCart } from '../cart/totals.ts';
import type {
  BillingCode,
  CheckoutInfo,
  InstallmentsReply,
  InstallmentsRequest,
  StepReply,
} from '../contract/checkout.generated.ts';
import { dollars, yesNo } from '../contract/values.ts';
import type { Db } from '../database/tables.ts';
import { sum } from '../pricing/money.ts';
import { KINDS, offerOf, plansOf, qualifiesForRouterPlan, type Counts } from './instalments.ts';
import { failure, SUCCESS } from './outcomes.ts';
import { cartRevision, recordSteps, type Steps } from './steps.ts';

const BILLING_CODES: Record<BillingCode, { autoPay: boolean; paperFreeBilling: boolean }> = {
  Y: { autoPay: true, paperFreeBilling: true },
  NY: { autoPay: true, paperFreeBilling: false },
  YN: { autoPay: false, paperFreeBilling: true },
  N: { autoPay: false, paperFreeBilling: false },
};

export function savedCounts({ instalments }: Steps): Counts {
  return JSON.parse(instalments) as Counts;
}

export function describePayment(cart: Cart, steps: Steps): CheckoutInfo['payment'] {
  const fees = quoteCart(cart).oneTime;
  const saved = savedCounts(steps);
  return {
    fees: fees.map(({ name, cents, waived }) => ({ name, price: dollars(cents), wavied: yesNo(waived) })),
    feesTotal: dollars(sum(fees)),
    deposit: dollars(sum(fees.filter(({ deposit }) => deposit))),
    BDVInstallmentQualified: yesNo(qualifiesForRouterPlan(cart)),
    oneTime: offerOf(cart, 'oneTime', saved),
    equipment: offerOf(cart, 'equipment', saved),
    router: offerOf(cart, 'router', saved),
    ...BILLING_CODES[steps.billing_code],
    paperFreeEnrolled: steps.paper_free_enrolled_at !== null,
  };
}

/** A count for something that the cart does not hold is ignored: the page keeps its entries when the cart changes. */
export async function saveInstallments(db: Db, cart: Cart, form: InstallmentsRequest): Promise<InstallmentsReply> {
  if (cart.order) return failure('ORDER_PLACED');
  if (cart.origin.quoteNumber) return failure('NOT_AVAILABLE', 'A price quote has no payment options.');

  const counts: Counts = {};
  for (const kind of KINDS) {
    const offered = offerOf(cart, kind)?.options.map(({ count }) => count);
    if (!offered) continue;
    const count = form[`${kind}Installments`] ?? 0;
    if (!offered.includes(count)) return failure('NOT_AVAILABLE', `Choose ${offered.join(' or ')} installments.`);
    counts[kind] = count;
  }
  await recordSteps(db, cart.id, {
    payment_revision: cartRevision(cart),
    instalments: JSON.stringify(counts),
    billing_code: form.autoPayPaperFree,
  });
  return { ...SUCCESS, plans: plansOf(cart, counts) };
}

export async function enrollPaperFree(db: Db, cart: Cart, now: Date): Promise<StepReply> {
  if (cart.order) return failure('ORDER_PLACED');
  if (!cart.business) return failure('NO_BUSINESS_DETAILS', 'Enter an email address for your bills first.');
  await recordSteps(db, cart.id, { paper_free_enrolled_at: now.toISOString() });
  return SUCCESS;
}
