import { ORDER_PLACED, updateCart, type Cart } from '../cart/cart.ts';
import { yesNo } from '../contract/values.ts';
import type { BusinessReply, BusinessRequest } from '../contract/checkout.generated.ts';
import type { Catalogue } from '../data/catalogue.ts';
import type { Db, Tables } from '../database/tables.ts';
import { checkBillingAddress } from './billing-address.ts';
import { isUsableEmail, usablePhone } from './contact-checks.ts';

// A real address can fail the check, and that must not cost the sale.
const BILLING_FAILURES_BEFORE_ACCEPTING = 3;

const INVALID_DETAILS = {
  Status: 'FAILURE',
  ErrorCode: 'INVALID_DETAILS',
  ErrorMessage: 'Some of your details could not be accepted. Check them and try again.',
} as const;

export async function saveBusiness(
  db: Db,
  catalogue: Catalogue,
  cart: Cart,
  form: BusinessRequest,
): Promise<BusinessReply> {
  const email = form.email.trim();
  const emailUsable = isUsableEmail(email);
  const phone = usablePhone(form.phoneNumber, catalogue.blockedPhoneNumbers);
  const billing = checkBillingAddress(form);
  const doubtful = billing.verdict === 'doubtful';
  const failures = cart.billingFailures + (doubtful ? 1 : 0);
  const billingAccepted = billing.verdict === 'valid' || (doubtful && failures >= BILLING_FAILURES_BEFORE_ACCEPTING);

  const verdicts = {
    EmailValidationStatus: emailUsable ? 'VALID' : 'INVALID',
    MTNValidationStatus: phone ? 'VALID' : 'INVALID',
    BillAddrValidatedStatus: yesNo(billing.verdict === 'valid'),
    BillAddrRetryCount: failures,
    BillAddrErrorMsg: billingAccepted ? '' : 'Please enter a valid billing address.',
  } as const;
  if (cart.order) return { ...ORDER_PLACED, ...verdicts };

  await updateCart(db, cart.id, { billing_failures: failures });
  if (!emailUsable || !phone || !billingAccepted) return { ...INVALID_DETAILS, ...verdicts };

  const details: Tables['business_details'] = {
    cart_id: cart.id,
    first_name: form.firstName.trim(),
    last_name: form.lastName.trim(),
    business_name: form.businessName.trim(),
    email,
    phone,
    billing_address: billing.line,
    billing_verified: doubtful ? 0 : 1,
  };
  await db
    .insertInto('business_details')
    .values(details)
    .onConflict((conflict) => conflict.column('cart_id').doUpdateSet(details))
    .execute();
  return { Status: 'SUCCESS', ...verdicts };
}
