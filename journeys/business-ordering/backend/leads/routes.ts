import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { usablePhone } from '../checkout/contact-checks.ts';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { present } from '../contract/values.ts';
import type { Outcome } from '../contract/visits.generated.ts';
import { summarizeCart } from '../visits/cart-summary.ts';
import { canBeMailed } from '../visits/email.ts';
import { failure, SUCCESS } from '../visits/outcomes.ts';
import { findSession } from '../visits/sessions.ts';
import type { LeadKind } from './tables.ts';

const LEADS_FROM_VISITOR = { name: 'leads-from-visitor', count: 10, perMinutes: 60 };
const LEADS_FROM_NETWORK = { name: 'leads-from-network', count: 300, perMinutes: 60 };

export function leadRoutes(implement: Implement, { db, catalogue, tools, now, visitorOf, writeOnce }: Context): void {
  async function keep(
    request: FastifyRequest,
    kind: LeadKind,
    fields: object,
    phones: (string | undefined)[],
  ): Promise<Outcome> {
    if (phones.some((phone) => phone !== undefined && !usablePhone(phone, catalogue.blockedPhoneNumbers))) {
      return failure('INVALID_PHONE');
    }
    const session = await findSession(db, request);
    const cart = session && (await summarizeCart(db, catalogue, session.cartId));

    return writeOnce(request, async (transaction) => {
      const allowed =
        (await tools.limit(LEADS_FROM_VISITOR).allows(visitorOf(request), transaction)) &&
        (await tools.limit(LEADS_FROM_NETWORK).allows(request.ip, transaction));
      if (!allowed) return failure('TOO_MANY_REQUESTS');
      await transaction
        .insertInto('leads')
        .values({
          id: randomUUID(),
          kind,
          fields: JSON.stringify(fields),
          service_address: cart?.addressLine ?? null,
          received_at: now().toISOString(),
        })
        .execute();
      return SUCCESS;
    });
  }

  implement('validateEmail', ({ body }) => ({ Message: canBeMailed(body.email.trim()) ? 'SUCCESS' : 'INVALID' }));

  implement('submitLead', (request) => {
    const [lead] = request.body.Req;
    if (!canBeMailed(lead.Email.trim())) return failure('INVALID_EMAIL');
    return keep(request, 'lead', lead, [lead.Phone, present(lead.MobilePhone)]);
  });

  implement('requestCallback', (request) => keep(request, 'callback', request.body, [request.body.phone]));

  implement('registerForFiber', (request) => {
    const { email, mobileNumber, businessNumber } = request.body;
    if (!canBeMailed(email.trim())) return failure('INVALID_EMAIL');
    return keep(request, 'registration', request.body, [present(mobileNumber), present(businessNumber)]);
  });
}
