import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { MailMessage } from 'journey-engine/server';
import { cartIsOrdered, lockCart } from '../cart/cart.ts';
import type { Context } from '../context.ts';
import { present } from '../contract/values.ts';
import type { Outcome, SaveRequest } from '../contract/visits.generated.ts';
import { summarizeCart } from '../visits/cart-summary.ts';
import { canBeMailed } from '../visits/email.ts';
import { failure, SUCCESS } from '../visits/outcomes.ts';
import { recordProgress } from '../visits/progress.ts';
import { issueCartLink, LINK_DAYS } from './links.ts';

const MAILS_FROM_VISITOR = { name: 'mails-from', count: 10, perMinutes: 60 };
const MAILS_TO_RECIPIENT = { name: 'mails-to', count: 5, perMinutes: 60 };

export async function markSaved(context: Context, request: FastifyRequest): Promise<Outcome> {
  const { cartId } = await context.requireSession(request);
  return context.writeOnce(request, async (db) => {
    await lockCart(db, cartId, context.now());
    if (await cartIsOrdered(db, cartId)) return failure('ORDER_PLACED');
    await recordProgress(db, cartId, { saved_at: context.now().toISOString() });
    return SUCCESS;
  });
}

export async function saveAndMail(context: Context, request: FastifyRequest<{ Body: SaveRequest }>): Promise<Outcome> {
  const { cartId } = await context.requireSession(request);
  const { EMail, Comments, RatingSelected, Disclaimer, SkipReminderMail, LastVisitPage } = request.body;
  const email = EMail.trim();
  if (!canBeMailed(email)) return failure('INVALID_EMAIL');
  const { tools, catalogue } = context;
  const now = context.now();

  return context.writeOnce(request, async (db) => {
    await lockCart(db, cartId, now);
    if (await cartIsOrdered(db, cartId)) return failure('ORDER_PLACED');
    const allowed =
      (await tools.limit(MAILS_FROM_VISITOR).allows(context.visitorOf(request), db)) &&
      (await tools.limit(MAILS_TO_RECIPIENT).allows(mailbox(email), db));
    if (!allowed) return failure('TOO_MANY_REQUESTS');

    const saved_at = now.toISOString();
    await recordProgress(db, cartId, { saved_at, ...(LastVisitPage && { last_page: LastVisitPage }) });
    await db
      .insertInto('saved_carts')
      .values({
        id: randomUUID(),
        cart_id: cartId,
        email,
        comments: present(Comments) ?? null,
        rating: RatingSelected ? Number(RatingSelected) : null,
        wants_offers: Disclaimer === 'Y' ? 1 : 0,
        wants_reminder: SkipReminderMail === 'Y' ? 0 : 1,
        saved_at,
      })
      .execute();
    const cart = await summarizeCart(db, catalogue, cartId);
    const link = await issueCartLink(db, cart, { parameter: 'scartid', email, flow: null }, now);
    await tools.mail.queue(db, linkMail(email, tools.siteUrl(request) + link));
    return SUCCESS;
  });
}

/** It holds nothing that a visitor typed, since anyone can have it sent to anyone. */
function linkMail(to: string, url: string): MailMessage {
  return {
    to,
    subject: 'Your saved Tidewren Business order',
    text: [
      'We saved your order. Pick up where you left off:',
      url,
      `The link works for ${LINK_DAYS} days. Prices are checked again when you open it.`,
      "If you didn't ask for this email, you can ignore it.",
      'Tidewren Business',
    ].join('\n\n'),
  };
}

/** Addresses that differ only in case or a +tag reach the same person. */
function mailbox(email: string): string {
  return email.toLowerCase().replace(/\+[^@]*/, '');
}
