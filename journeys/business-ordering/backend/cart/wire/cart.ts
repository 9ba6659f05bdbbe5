import type { Cart as WireCart } from '../../contract/cart.generated.ts';
import { yesNo } from '../../contract/values.ts';
import type { Flow } from '../../visits/tables.ts';
import type { Cart } from '../cart.ts';
import { readinessOf } from '../readiness.ts';
import { quoteCart } from '../totals.ts';
import { toChoices } from './choices.ts';
import { toNotes } from './notes.ts';
import { toPlanDetails } from './plan-details.ts';
import { toSelections } from './selections.ts';

export function toWireCart(cart: Cart, flow: Flow | null, now: Date): WireCart {
  const { site, origin, business, order } = cart;
  return {
    ...(order && { svc_orderNo: order.order_number }),
    ...toPlanDetails(quoteCart(cart), site),
    version: String(cart.version),
    selections: toSelections(cart),
    choices: toChoices(cart),
    readiness: readinessOf(cart),
    context: {
      serviceAddress: site.address.line,
      state: site.address.state,
      zipCode: site.address.zip,
      email: business?.email ?? site.contact.email ?? null,
      phone: business?.phone ?? site.contact.phone ?? null,
      contactName: business ? `${business.first_name} ${business.last_name}` : null,
      businessName: business?.business_name ?? null,
      campaignCode: site.campaignCode ?? null,
      SpeedType: site.speedType ?? '',
      flow: origin.flow,
      bannerFlow: origin.bannerFlow,
      recommendedPlanId: origin.recommendedPlanId,
      JointofferStatus: yesNo(site.jointOffer === true),
      referral: flow === 'referral',
      digitalAgent: flow === 'digital-agent',
      digitalLink: flow === 'digital-link',
    },
    notes: toNotes(cart, now),
  };
}
