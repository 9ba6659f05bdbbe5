import type { FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import { dollars } from '../contract/values.ts';
import type { CreditReply, CreditRequest } from '../contract/verification.generated.ts';
import { ask, UNANSWERED } from '../services/ask.ts';
import { ENCRYPTED_CREDIT_FIELDS, idsOf, readApplicant } from './applicant.ts';
import { Fields } from './fields.ts';
import { depositDueCents, MAX_CREDIT_CHECKS, voidCredit } from './progress.ts';
import { DONE, refused } from './refusals.ts';
import { mayCall, takeStep, type Apply, type Prepare } from './step.ts';

export function checkCredit(context: Context, request: FastifyRequest, form: CreditRequest): Promise<CreditReply> {
  const { keys, services, now } = context;
  const { customerType } = form;

  const prepare: Prepare = async (cart, { creditChecks, billing = cart.site.address }) => {
    const fields = new Fields(await keys.decrypt(form, ENCRYPTED_CREDIT_FIELDS));
    if (!cart.business) return refused('NO_BUSINESS_DETAILS');
    if (creditChecks >= MAX_CREDIT_CHECKS) return refused('TOO_MANY_CHECKS');
    const applicant = readApplicant(customerType, fields, now());
    const ids = idsOf(applicant);
    if (ids.length === 0) return withoutSsn;
    const refusal = fields.refusal();
    if (refusal) return refusal;
    if (!(await mayCall(context, 'creditBureau', cart, request))) return refused('TOO_MANY_REQUESTS');

    const inquiry = { applicant, businessName: cart.business.business_name, address: billing };
    const decision = await ask(context, 'creditBureau', () => services.creditBureau.check(inquiry));
    if (decision === UNANSWERED) return refused('SERVICE_UNAVAILABLE');
    return (progress) => {
      if (progress.creditChecks >= MAX_CREDIT_CHECKS) return refused('TOO_MANY_CHECKS');
      // Picked one by one, so that nothing else in a bureau's answer is stored.
      const { approved, reference, depositCents, depositWaived, needsCode } = decision;
      const lastFours = ids.map((id) => id.slice(-4));
      progress.creditChecks += 1;
      progress.credit = { customerType, approved, reference, depositCents, depositWaived, needsCode, lastFours };
      return DONE;
    };
  };

  return takeStep(context, request, prepare, ({ credit: { CreditCheckStatus, CreditCheckCCRNO } }) => ({
    CreditCheckStatus,
    CreditCheckCCRNO,
  }));
}

/** Any earlier result was for other owners. */
const withoutSsn: Apply = (progress) => {
  voidCredit(progress);
  return refused('NO_SSN');
};

export function acknowledgeDeposit(amountShown: number): Apply {
  return (progress) => {
    const cents = depositDueCents(progress);
    if (!progress.credit || cents === 0) return refused('NOT_REQUIRED');
    if (amountShown !== dollars(cents)) return refused('DEPOSIT_CHANGED');
    progress.credit.depositAcknowledged = true;
    return DONE;
  };
}
