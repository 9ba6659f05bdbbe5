import { lockCart } from '../cart/cart.ts';
import type { Context } from '../context.ts';
import { dollars } from '../contract/values.ts';
import type { PriceChange, RetrievedOrder, Verification, VerifyRequest } from '../contract/visits.generated.ts';
import { summarizeCart, type CartSummary } from '../visits/cart-summary.ts';
import { flag } from '../visits/flags.ts';
import { unlessPaused } from '../visits/outcomes.ts';
import { describeSession, noOrder } from '../visits/retrieved-order.ts';
import { hashOf, sameSecret } from '../visits/secrets.ts';
import { grantSession } from '../visits/sessions.ts';
import { findCartLink, hasExpired, type CartLink, type LinkIds } from './links.ts';
import { hasVerified, markVerified } from './verified.ts';

const GUESSES = { name: 'saved-cart-email', failures: 5, pauseMinutes: 15 };

type LinkQuery = LinkIds & { fiosreferral?: string };
type Refusal = Exclude<RetrievedOrder['Status'], 'SUCCESS'>;

/** The link and its cart if this visitor may open them, or else why not. */
export async function passGate(
  { db, catalogue, tools, now }: Context,
  visitor: string,
  query: LinkQuery,
): Promise<{ link: CartLink; cart: CartSummary } | Refusal> {
  const link = await findCartLink(db, query);
  if (!link) return 'NOT_FOUND';
  if (hasExpired(link, now())) return 'EXPIRED';
  const cart = await summarizeCart(db, catalogue, link.cart_id);
  if (cart.ordered) return 'ORDERED';

  const open =
    flag(tools, 'savedCartVerification') === false ||
    hashOf(query.fiosreferral ?? '') === link.referral_hash ||
    (await hasVerified(db, visitor, cart.id));
  return open ? { link, cart } : 'VERIFICATION_REQUIRED';
}

export async function verifyEmail(
  { db, tools, now }: Context,
  visitor: string,
  request: VerifyRequest,
): Promise<Verification> {
  if (!(await tools.botCheck.verify(request.botCheck, visitor))) return { Verified: false, Reason: 'BOT_CHECK' };
  const link = await findCartLink(db, request);
  if (!link || hasExpired(link, now())) return { Verified: false, Reason: 'MISMATCH' };

  // Counted by link, since a new visitor costs nothing.
  const matched = await unlessPaused(
    tools.attempts(GUESSES).guard(link.link_hash, () => sameSecret(comparable(request.email), comparable(link.email))),
  );
  if (matched !== true) return { Verified: false, Reason: matched === 'paused' ? 'PAUSED' : 'MISMATCH' };
  await markVerified(db, visitor, link.cart_id);
  return { Verified: true, Reason: null };
}

export async function retrieveCart(context: Context, visitor: string, query: LinkQuery): Promise<RetrievedOrder> {
  const passed = await passGate(context, visitor, query);
  if (typeof passed === 'string') return noOrder(passed);
  const { link, cart } = passed;
  // Counts as activity, so that the cart keeps its phone numbers.
  await lockCart(context.db, cart.id, context.now());
  // A referral's token may be gone from the URL by the next page.
  await markVerified(context.db, visitor, cart.id);
  const session = await grantSession(context.db, visitor, cart.id, link.flow);
  return { ...(await describeSession(context, session)), PriceChange: priceChange(link, cart) };
}

function priceChange(link: CartLink, cart: CartSummary): PriceChange | null {
  if (link.monthly_cents === cart.monthlyCents && link.one_time_cents === cart.oneTimeCents) return null;
  return {
    SavedMonthly: dollars(link.monthly_cents),
    CurrentMonthly: dollars(cart.monthlyCents),
    SavedOneTime: dollars(link.one_time_cents),
    CurrentOneTime: dollars(cart.oneTimeCents),
  };
}

function comparable(email: string): string {
  return email.trim().normalize().toLowerCase();
}
