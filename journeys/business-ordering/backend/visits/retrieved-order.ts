import type { Context } from '../context.ts';
import { yesNo } from '../contract/values.ts';
import type { RetrievedOrder } from '../contract/visits.generated.ts';
import { lastSave } from '../saved-carts/last-save.ts';
import { summarizeCart } from './cart-summary.ts';
import { flag } from './flags.ts';
import { readProgress } from './progress.ts';
import type { Session } from './sessions.ts';

export function noOrder(Status: Exclude<RetrievedOrder['Status'], 'SUCCESS'>): RetrievedOrder {
  return {
    Status,
    sessionId: null,
    ContactsInfo: null,
    CommonInfo: null,
    LastVisitPage: 'customize',
    HasPlans: false,
    DigitalAgentFlow: 'N',
    ReferralFlow: 'N',
    DigitalLinkFlow: 'N',
    IsShowLiveChat: 'N',
    PriceChange: null,
  };
}

export async function describeSession({ db, catalogue, tools }: Context, session: Session): Promise<RetrievedOrder> {
  const cart = await summarizeCart(db, catalogue, session.cartId);
  if (cart.ordered) return noOrder('ORDERED');

  return {
    Status: 'SUCCESS',
    sessionId: session.id,
    ContactsInfo: {
      LQEmailId: cart.contact.email,
      LQContactTN: cart.contact.phone,
      BIEmailId: cart.business?.email ?? null,
      BIContactTN: cart.business?.phone ?? null,
      BIBusinessName: cart.business?.name ?? null,
      SaveCartEmailId: (await lastSave(db, session.cartId))?.email ?? null,
    },
    CommonInfo: { BDVEnhanced: yesNo(cart.digitalVoice), ServiceAddress: cart.addressLine },
    LastVisitPage: (await readProgress(db, session.cartId)).last_page,
    HasPlans: cart.hasPlans,
    DigitalAgentFlow: yesNo(session.flow === 'digital-agent'),
    ReferralFlow: yesNo(session.flow === 'referral'),
    DigitalLinkFlow: yesNo(session.flow === 'digital-link'),
    IsShowLiveChat: yesNo(flag(tools, 'chat') === true),
    PriceChange: null,
  };
}
