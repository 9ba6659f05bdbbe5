import type { Cart } from '../cart/cart.ts';
import { readinessOf } from '../cart/readiness.ts';
import type { Context } from '../context.ts';
import type { Appointment, CheckoutInfo, Section } from '../contract/checkout.generated.ts';
import type { Verification } from '../contract/verification.generated.ts';
import type { Db } from '../database/tables.ts';
import { appointmentOf } from '../installation/reservations.ts';
import { asksSiteHealth } from '../installation/site-health.ts';
import { verificationOf } from '../verification/status.ts';
import { MESSAGES } from './outcomes.ts';
import { cartRevision, readSteps, type Steps } from './steps.ts';

export type Missing = CheckoutInfo['missing'][number];

/** How far a cart's checkout has got. The page and the order's gate both go by it. */
export interface Standing {
  revision: string;
  verification: Verification;
  steps: Steps;
  appointment: Appointment | null;
  /** An order can be placed when this is empty. */
  missing: Missing[];
}

const UNVERIFIED_BILLING: Missing = {
  code: 'NO_BUSINESS_DETAILS',
  section: 'about-business',
  message: 'Please enter a valid billing address.',
};

export async function standingOf(db: Db, cart: Cart, { tools, now }: Context): Promise<Standing> {
  const revision = cartRevision(cart);
  const verification = await verificationOf(db, cart);
  const steps = await readSteps(db, cart.id);
  const appointment = await appointmentOf(db, cart, now());
  const isQuote = cart.origin.quoteNumber !== undefined;

  const later: [unmet: boolean, code: keyof typeof MESSAGES, section: Section][] = [
    [steps.terms_revision !== revision, 'TERMS_NOT_ACCEPTED', 'terms-and-conditions'],
    [asksSiteHealth(tools.config) && steps.site_health === null, 'NO_SITE_HEALTH', 'installation-details'],
    [appointment === null, 'NO_SLOT', 'installation-details'],
    [!isQuote && steps.payment_revision !== revision, 'NO_PAYMENT_OPTIONS', 'payment'],
  ];
  const missing: Missing[] = [
    ...readinessOf(cart).gaps.map(({ message }): Missing => ({ code: 'CART_NOT_READY', section: null, message })),
    ...(isQuote && cart.business && !verification.billingVerified ? [UNVERIFIED_BILLING] : []),
    ...verification.missing.map(({ code, message }): Missing => {
      return { code, message, section: code === 'NO_BUSINESS_DETAILS' ? 'about-business' : 'credit-result' };
    }),
    ...later.filter(([unmet]) => unmet).map(([, code, section]) => ({ code, section, message: MESSAGES[code] })),
  ];
  return { revision, verification, steps, appointment, missing: cart.order ? [] : missing };
}
