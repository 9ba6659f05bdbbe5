import type { Cart } from '../cart/cart.ts';
import type { Context } from '../context.ts';
import type { CheckoutInfo, Contact, Section } from '../contract/checkout.generated.ts';
import { asksSiteHealth, siteHealthOf } from '../installation/site-health.ts';
import { describePayment } from './payment.ts';
import { standingOf } from './standing.ts';
import { termsOf } from './terms.ts';

const QUOTE_SECTIONS: Section[] = ['about-business', 'credit-result', 'terms-and-conditions', 'installation-details'];

export function contactOf({ business, site }: Cart): Contact {
  return {
    firstName: business?.first_name ?? '',
    lastName: business?.last_name ?? '',
    businessName: business?.business_name ?? '',
    email: business?.email ?? site.contact.email ?? '',
    phoneNumber: business?.phone ?? site.contact.phone ?? '',
  };
}

export async function describeCheckout(context: Context, cart: Cart): Promise<CheckoutInfo> {
  const { revision, verification, steps, appointment, missing } = await standingOf(context.db, cart, context);
  const { business, site, origin, order } = cart;
  const { CreditCheckStatus } = verification.credit;
  const sections: Section[] = origin.quoteNumber ? QUOTE_SECTIONS : [...QUOTE_SECTIONS, 'payment'];
  const isComplete = (name: Section) =>
    !missing.some(({ section }) => section === name) && (name !== 'credit-result' || CreditCheckStatus !== null);
  return {
    svc_orderNo: order?.order_number ?? null,
    revision,
    cartReady: !missing.some(({ code }) => code === 'CART_NOT_READY'),
    PriceQuoteNumber: origin.quoteNumber ?? null,
    serviceAddress: site.address.line,
    contactInfo: contactOf(cart),
    billingAddress: business ? (business.billing_address ?? site.address.line) : null,
    CreditCheckStatus,
    completedSections: sections.filter(isComplete),
    activeSection: sections.find((name) => !isComplete(name)) ?? null,
    missing,
    terms: { tosCheck: steps.terms_revision === revision, paragraphs: termsOf(cart) },
    siteHealth: {
      asked: asksSiteHealth(context.tools.config),
      questions: cart.catalogue.installation.siteHealth,
      applies: siteHealthOf(steps),
    },
    appointment,
    payment: describePayment(cart, steps),
  };
}
