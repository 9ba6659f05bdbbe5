import type { MailMessage } from 'journey-engine/server';
import type { Cart } from '../cart/cart.ts';
import { cartTotals } from '../cart/totals.ts';
import type { Context } from '../context.ts';
import type { Db, Tables } from '../database/tables.ts';
import { formatCents } from '../pricing/money.ts';
import { canBeMailed } from '../visits/email.ts';
import { detailsOf } from './details.ts';

/** Call it in the order's transaction. An address that mail cannot reach must not undo the order. */
export async function queueConfirmation(
  db: Db,
  { tools }: Context,
  cart: Cart,
  order: Tables['orders'],
): Promise<void> {
  const message = confirmation({ ...cart, order }, order, tools.config.servicePhone);
  if (canBeMailed(message.to)) await tools.mail.queue(db, message, order.order_number);
  else tools.log.warn({ order: order.order_number }, 'An order has an e-mail address that cannot be mailed');
}

function confirmation(cart: Cart, order: Tables['orders'], phone: unknown): MailMessage {
  const { shown, installationNote, acceptedTerms } = detailsOf(order);
  const { title, monthlyCents, oneTimeCents } = cartTotals(cart);
  const { dateLabel, timeSlot } = shown.appointment;
  const callUs = typeof phone === 'string' ? `Call us at ${phone}` : 'Call us';
  const paragraphs = [
    ['Thank you for your order.'],
    [`Order number: ${order.order_number}`, `Customer reference number: ${order.reference}`],
    [
      `${title}, at ${shown.serviceAddress}`,
      `Monthly: ${formatCents(monthlyCents)}, plus taxes and fees`,
      `One-time charges: ${formatCents(oneTimeCents)}`,
      ...shown.installments.map(({ name, label }) => `${name}: ${label}`),
    ],
    [`Installation: ${dateLabel}, between ${timeSlot}.`, installationNote],
    [
      shown.CreditCheckStatus === 'FAILURE'
        ? `${callUs}: a representative must finish your order.`
        : `Questions? ${callUs}.`,
    ],
    ['The terms that you accepted:', ...acceptedTerms.map((text) => `- ${text}`)],
    ['Tidewren Business'],
  ];
  return {
    to: shown.contactInfo.email,
    subject: `Your Tidewren Business order ${order.order_number}`,
    text: paragraphs.map((lines) => lines.join('\n')).join('\n\n'),
  };
}
