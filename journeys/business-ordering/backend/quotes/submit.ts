import type { Cart } from '../cart/cart.ts';
import { usablePhone } from '../checkout/contact-checks.ts';
import type { Context } from '../context.ts';
import type { StepReply, SubmitReply } from '../contract/checkout.generated.ts';
import type { OrderDetailsRequest, QuoteSubmitRequest } from '../contract/quotes.generated.ts';
import type { Db } from '../database/tables.ts';
import { failure, SUCCESS } from '../orders/outcomes.ts';
import { placeOrder } from '../orders/place.ts';
import { acceptTerms } from '../orders/terms.ts';

type Form = QuoteSubmitRequest['submitRequest'];

export async function placeQuoteOrder(db: Db, cart: Cart, context: Context, form: Form): Promise<SubmitReply> {
  const accepted = await acceptTerms(db, cart, { tosCheck: form.tosAccepted, revision: form.revision });
  if (accepted.Status === 'failure') return { ...accepted, section: null };
  if (differsFromSaved(cart, form.contactInfo)) {
    return {
      ...failure('INVALID_DETAILS', 'Your contact details have changed. Save them again.'),
      section: 'about-business',
    };
  }
  return placeOrder(db, cart, context, {});
}

// The credit result belongs to the saved details, so an order may not name anyone else.
function differsFromSaved({ business }: Cart, sent: Form['contactInfo']): boolean {
  if (!business) return false;
  return (
    sent.firstName.trim() !== business.first_name ||
    sent.lastName.trim() !== business.last_name ||
    sent.email.trim() !== business.email ||
    usablePhone(sent.phoneNumber, []) !== business.phone
  );
}

export async function recordOrderDetails(db: Db, cart: Cart, form: OrderDetailsRequest): Promise<StepReply> {
  if (!cart.order) return failure('NO_ORDER');
  if (form.MonNo !== cart.order.order_number)
    return failure('INVALID_DETAILS', 'That is not the number of this order.');
  await db
    .updateTable('orders')
    .set({ quote_details: JSON.stringify(form) })
    .where('cart_id', '=', cart.id)
    .execute();
  return SUCCESS;
}
