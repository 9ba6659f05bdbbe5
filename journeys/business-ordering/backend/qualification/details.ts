import { RequestError } from 'journey-engine/server';
import type { Context } from '../context.ts';
import type { Qualification, QualificationDetails } from '../contract/addresses.generated.ts';
import { findArrival } from '../saved-carts/arrivals.ts';
import type { LinkIds } from '../saved-carts/links.ts';
import { hashOf } from '../visits/secrets.ts';
import { grantSession } from '../visits/sessions.ts';
import { enquiryOf } from './enquiry.ts';
import { qualificationOfCart } from './of-cart.ts';
import { qualifyLink } from './qualify.ts';
import type { Findings } from './reply.ts';

/** Answers a visitor who came by a link. A saved cart gives up only its flags until its e-mail is verified. */
export async function qualificationDetails(
  context: Context,
  visitor: string,
  ids: LinkIds,
): Promise<QualificationDetails> {
  const arrival = await findArrival(context.db, visitor, ids, context.now());
  if (!arrival) throw new RequestError(404, 'UNKNOWN_LINK', 'This link is unknown or has expired. Enter the address.');

  if (arrival.kind === 'address') {
    const link = { hash: hashOf(ids.cid?.trim() ?? ''), enquiry: enquiryOf(arrival.address), flow: arrival.flow };
    const qualification = await qualifyLink(context, visitor, link);
    return describeDetails(qualification, qualification);
  }

  const findings = await qualificationOfCart(context, arrival.cartId);
  if (!arrival.unlocked) return describeDetails(findings, null);
  const { id: sessionId } = await grantSession(context.db, visitor, arrival.cartId, arrival.flow);
  return describeDetails(findings, { ...findings, sessionId });
}

function describeDetails(findings: Findings, whole: Qualification | null): QualificationDetails {
  const { HasExistingService, HasPendingOrder, IDEQualified, LQPost } = findings;
  const { HSIStatus, FiOSDataStatus } = LQPost;
  return { HasExistingService, HasPendingOrder, IDEQualified, HSIStatus, FiOSDataStatus, Qualification: whole };
}
