import type { FastifyRequest } from 'fastify';
import { oneLine } from '../addresses/text.ts';
import { updateCart, type Cart } from '../cart/cart.ts';
import type { Context } from '../context.ts';
import { yesNo } from '../contract/values.ts';
import type { BusinessReply, BusinessRequest } from '../contract/verification.generated.ts';
import type { Db, Tables } from '../database/tables.ts';
import { voidCredit, type Progress } from '../verification/progress.ts';
import { DONE, refused } from '../verification/refusals.ts';
import { mayCall, takeStep, type Prepare } from '../verification/step.ts';
import { canShipTo, checkBillingAddress, readAddress, type BillingCheck } from './billing-address.ts';
import { isUsableEmail, usablePhone } from './contact-checks.ts';

// A real address can fail the check, and that must not cost the sale.
const BILLING_FAILURES_BEFORE_ACCEPTING = 3;

const IDENTITY = ['first_name', 'last_name', 'business_name'] as const;

export function saveBusiness(context: Context, request: FastifyRequest, form: BusinessRequest): Promise<BusinessReply> {
  const email = form.email.trim();
  const phone = usablePhone(form.phoneNumber, context.catalogue.blockedPhoneNumbers);
  const billing = readAddress(form, 'businessInfo');
  const shipping = readAddress(form, 'shippingInfo');
  const shippable = !shipping || canShipTo(shipping);
  let check: BillingCheck = { verdict: billing ? 'unchecked' : 'valid', message: '' };

  const billingError = (failures: number): string | undefined =>
    check.verdict === 'incomplete' || (check.verdict === 'doubtful' && failures < BILLING_FAILURES_BEFORE_ACCEPTING)
      ? check.message
      : undefined;

  const prepare: Prepare = async (seen) => {
    if (billing) {
      if (!(await mayCall(context, 'postal', seen, request))) return refused('TOO_MANY_REQUESTS');
      check = await checkBillingAddress(context, billing);
    }
    return async (progress, cart, db) => {
      const failures = cart.billingFailures + (check.verdict === 'doubtful' ? 1 : 0);
      await updateCart(db, cart.id, { billing_failures: failures });
      if (!isUsableEmail(email) || !phone || !shippable || billingError(failures) !== undefined) {
        return refused('INVALID_DETAILS');
      }
      progress.billing = billing;
      progress.shipping = shipping;
      await storeDetails(db, cart, progress, {
        cart_id: cart.id,
        first_name: form.firstName.trim(),
        last_name: form.lastName.trim(),
        business_name: form.businessName.trim(),
        email,
        phone,
        billing_address: billing ? oneLine(billing) : null,
        billing_verified: check.verdict === 'valid' ? 1 : 0,
      });
      return DONE;
    };
  };

  return takeStep(context, request, prepare, (_verification, { billingFailures }) => ({
    EmailValidationStatus: validity(isUsableEmail(email)),
    MTNValidationStatus: validity(phone !== undefined),
    BillAddrValidatedStatus: yesNo(check.verdict === 'valid'),
    BillAddrRetryCount: billingFailures,
    BillAddrErrorMsg: billingError(billingFailures) ?? '',
    ShipAddrErrorMsg: shippable ? '' : 'Please enter a valid shipping address.',
  }));
}

function validity(valid: boolean): 'VALID' | 'INVALID' {
  return valid ? 'VALID' : 'INVALID';
}

async function storeDetails(
  db: Db,
  { business }: Cart,
  progress: Progress,
  details: Tables['business_details'],
): Promise<void> {
  if (IDENTITY.some((column) => business?.[column] !== details[column])) {
    voidCredit(progress);
    progress.letter = undefined;
  }
  await db
    .insertInto('business_details')
    .values(details)
    .onConflict((conflict) => conflict.column('cart_id').doUpdateSet(details))
    .execute();
}
