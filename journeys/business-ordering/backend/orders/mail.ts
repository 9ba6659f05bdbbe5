import type { MailMessage } from 'journey-engine/server';
import type { Cart } from '../cart/cart.ts';
import { cartTotals } from '../cart/totals.ts';
import type { Context } from '../context.ts';
import type { Tables } from '../database/tables.ts';
import { formatCents } from '../pricing/money.ts';
import { sendOwedMail } from '../visits/mail-once.ts';
import { detailsOf } from './details.ts';

/** Sends an order's confirmation once. A failure must not undo the order: the mail stays owed, for the next call. */
export async function sendConfirmation({ db, tools }: Context, cart: Cart): Promise<void> {
  const { order } = cart;
  if (!order) return;
  try {
    await sendOwedMail(db, order.mail_id, () => tools.mail.send(confirmation(cart, order, tools.config.servicePhone)));
  } catch (error) {
    console.error(`The confirmation of order ${order.order_number} was not sent: ${String(error)}`);
  }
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
