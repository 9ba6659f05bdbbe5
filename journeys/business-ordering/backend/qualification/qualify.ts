import { randomUUID } from 'node:crypto';
import type { QualificationRow } from '../addresses/tables.ts';
import { cartIsOrdered } from '../cart/cart.ts';
import { createCart } from '../cart/create.ts';
import type { CartSite } from '../cart/site.ts';
import type { Context } from '../context.ts';
import type { Qualification, QualificationRequest } from '../contract/addresses.generated.ts';
import { present } from '../contract/values.ts';
import { grantSession, latestSession } from '../visits/sessions.ts';
import type { Flow } from '../visits/tables.ts';
import { enquiryOf, type Enquiry } from './enquiry.ts';
import { locate, type Place } from './locate.ts';
import { wirelessStatus } from './offers.ts';
import { findQualification } from './of-cart.ts';
import { describeQualification, needsRetry } from './reply.ts';
import { siteOf } from './site.ts';

/** Starts a cart for the address. The repeats that a Retry asks for share one. */
export async function qualify(
  context: Context,
  visitor: string,
  request: QualificationRequest,
): Promise<Qualification> {
  const { db, catalogue } = context;
  const enquiry = enquiryOf(request);
  const place = await locate(db, catalogue.servedStates, enquiry);
  const row =
    (await continueRetry(context, visitor, enquiry, place)) ??
    (await begin(context, { visitor, enquiry, place, site: await siteForRequest(context, place, request) }));

  const { HasPendingOrder, ...reply } = await describeQualification(context, row, place);
  const skipped = request.SkipPendingOrderFlag === 'Y' && place.traits.includes('slow-order-check');
  const { id: sessionId } = await grantSession(db, visitor, row.cart_id);
  return { ...reply, sessionId, ...(!skipped && { HasPendingOrder }) };
}

/** Starts a cart for the address in another app's link. Opening the link again keeps that cart, until it is ordered. */
export async function qualifyLink(
  context: Context,
  visitor: string,
  link: { hash: string; enquiry: Enquiry; flow: Flow | null },
): Promise<Required<Qualification>> {
  const { db, catalogue } = context;
  const { enquiry, hash: linkHash } = link;
  const place = await locate(db, catalogue.servedStates, enquiry);
  const earlier = await db
    .selectFrom('qualifications')
    .selectAll()
    .where('visitor', '=', visitor)
    .where('link_hash', '=', linkHash)
    .execute();
  let row: QualificationRow | undefined;
  for (const opened of earlier) if (!(await cartIsOrdered(db, opened.cart_id))) row = opened;
  row ??= await begin(context, { visitor, enquiry, place, site: siteOf(place), linkHash });

  const { id: sessionId } = await grantSession(db, visitor, row.cart_id, link.flow);
  return { ...(await describeQualification(context, row, place)), sessionId };
}

async function siteForRequest({ db }: Context, place: Place, request: QualificationRequest): Promise<CartSite> {
  const site = siteOf(place);
  const phone = present(request.TelephNoLQ);
  const hasWireless = phone !== undefined && (await wirelessStatus(db, phone)) === 'SUCCESS';
  return {
    ...site,
    contact: { phone, email: present(request.EmailLQ) },
    jointOffer: site.fibre && (hasWireless || site.jointOffer),
    campaignCode: present(request.campaign_Id),
    bannerId: present(request.smbBannerId),
    recommendation: present(request.ABLogicValue) ?? present(request.ProductRecommend?.split('|')[0]),
  };
}

async function continueRetry({ db }: Context, visitor: string, enquiry: Enquiry, place: Place) {
  const session = await latestSession(db, visitor);
  const last = session && (await findQualification(db, session.cartId));
  if (last?.visitor !== visitor || last.enquiry !== JSON.stringify(enquiry)) return undefined;
  if (!needsRetry(last, place) || (await cartIsOrdered(db, last.cart_id))) return undefined;
  return db
    .updateTable('qualifications')
    .set({ repeats: last.repeats + 1 })
    .where('id', '=', last.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

interface Beginning {
  visitor: string;
  enquiry: Enquiry;
  place: Place;
  site: CartSite;
  linkHash?: string;
}

async function begin({ db, catalogue, now }: Context, { visitor, enquiry, place, site, linkHash }: Beginning) {
  return db
    .insertInto('qualifications')
    .values({
      id: randomUUID(),
      cart_id: await createCart(db, catalogue, site, now()),
      visitor,
      link_hash: linkHash ?? null,
      address_id: place.listed?.id ?? null,
      enquiry: JSON.stringify(enquiry),
      repeats: 0,
      quote_number: null,
      created_at: now().toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}
