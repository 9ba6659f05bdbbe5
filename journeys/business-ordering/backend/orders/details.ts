import type { Cart } from '../cart/cart.ts';
import { chosen, type Held } from '../cart/holdings.ts';
import { quoteCart } from '../cart/totals.ts';
import { toPlanDetails } from '../cart/wire/plan-details.ts';
import type { Order, Tile } from '../contract/checkout.generated.ts';
import type { Tables } from '../database/tables.ts';
import { scheduleOf } from '../installation/calendar.ts';
import { siteHealthOf } from '../installation/site-health.ts';
import { contactOf } from './info.ts';
import { plansOf } from './instalments.ts';
import { describePayment, savedCounts } from './payment.ts';
import type { Standing } from './standing.ts';
import { termsOf } from './terms.ts';

/** What an order keeps, whatever happens to the catalogue. It is stored as JSON, so a change needs a migration. */
export interface OrderDetails {
  shown: Omit<Order, 'HasOrder' | 'svc_orderNo' | 'Refno' | 'orderDate' | 'rating' | 'planDetails'>;
  acceptedTerms: string[];
  installationNote: string;
  siteHealth: string[] | null;
}

export function detailsOf(order: Tables['orders']): OrderDetails {
  return JSON.parse(order.details) as OrderDetails;
}

export function describeOrder(cart: Cart, order: Tables['orders']): Order {
  return {
    HasOrder: 'Y',
    svc_orderNo: order.order_number,
    Refno: order.reference,
    orderDate: order.placed_at,
    ...detailsOf(order).shown,
    rating: order.rating,
    planDetails: toPlanDetails(quoteCart(cart), cart.site),
  };
}

/** For a cart with nothing missing. */
export function gatherDetails(cart: Cart, { verification, steps, appointment }: Standing): OrderDetails {
  const { CreditCheckStatus } = verification.credit;
  if (!appointment || !CreditCheckStatus) throw new Error(`The cart ${cart.id} has not finished checkout.`);
  const { line } = cart.site.address;
  const payment = describePayment(cart, steps);
  const routers = [...chosen(cart, 'routers'), ...chosen(cart, 'additionalRouters')];
  const deskPhones = chosen(cart, 'phones').filter(({ product }) => product.phoneType === 'desktop');
  const { techTeamUser, webListing } = cart.selections;
  return {
    shown: {
      CreditCheckStatus,
      PriceQuoteNumber: cart.origin.quoteNumber ?? null,
      serviceAddress: line,
      billingAddress: cart.business?.billing_address ?? line,
      shippingAddress: verification.shippingInfo.line,
      contactInfo: contactOf(cart),
      appointment: { ...appointment, heldUntil: null },
      routerTile: tileOf('Router', routers),
      deskPhoneTile: tileOf('Desktop phone', deskPhones),
      installments: plansOf(cart, savedCounts(steps)),
      deposit: payment.deposit,
      autoPay: payment.autoPay && verification.autoPay.status === 'ENROLLED',
      paperFreeBilling: payment.paperFreeBilling && payment.paperFreeEnrolled,
      VasUser: techTeamUser,
      WebListing: webListing && {
        businessName: webListing.businessName,
        businessCategory: webListing.businessCategory,
        businessPhone: webListing.businessPhone,
        isBillingPhoneRequired: webListing.isBillingPhoneRequired,
      },
    },
    acceptedTerms: termsOf(cart),
    installationNote: scheduleOf(cart.catalogue.installation, appointment.SIselected).note,
    siteHealth: siteHealthOf(steps),
  };
}

function tileOf(title: string, held: Held[]): Tile | null {
  const ordered = held.filter(({ product }) => !product.none);
  const [first] = ordered;
  if (!first) return null;
  const details = ordered.map(({ product: { name, description, features }, quantity }) =>
    [quantity > 1 ? `${name} × ${quantity}` : name, description ?? features?.join(', ')].filter(Boolean).join(': '),
  );
  return { title, image: first.product.image ?? null, details };
}
