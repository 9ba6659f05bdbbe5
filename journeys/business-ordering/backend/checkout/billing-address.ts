import { isStateCode } from '../addresses/states.ts';
import { findZip } from '../addresses/zips.ts';
import type { Context } from '../context.ts';
import { present } from '../contract/values.ts';
import type { BusinessRequest } from '../contract/verification.generated.ts';
import { ask, UNANSWERED } from '../services/ask.ts';
import type { PostalAddress } from '../services/services.ts';

export interface BillingCheck {
  /** `unchecked` if postal validation could not be asked. */
  verdict: 'valid' | 'doubtful' | 'incomplete' | 'unchecked';
  /** For the visitor. Empty unless the address is doubtful or incomplete. */
  message: string;
}

const INVALID_BILLING = 'Please enter a valid billing address.';

/** Undefined for the service address. */
export function readAddress(form: BusinessRequest, kind: 'businessInfo' | 'shippingInfo'): PostalAddress | undefined {
  if (form[`${kind}.selected`] !== 'N') return undefined;
  return {
    street: present(form[`${kind}.address`]) ?? '',
    unit: present(form[`${kind}.unit`]),
    city: present(form[`${kind}.city`]) ?? '',
    state: present(form[`${kind}.state`])?.toUpperCase() ?? '',
    zip: present(form[`${kind}.zipCode`]) ?? '',
  };
}

function isComplete({ street, city, state, zip }: PostalAddress): boolean {
  return street !== '' && city !== '' && isStateCode(state) && /^\d{5}$/.test(zip);
}

export function canShipTo(address: PostalAddress): boolean {
  return isComplete(address) && (findZip(address.zip)?.state ?? address.state) === address.state;
}

/** Call it outside any transaction. */
export async function checkBillingAddress(context: Context, address: PostalAddress): Promise<BillingCheck> {
  if (!isComplete(address)) return { verdict: 'incomplete', message: INVALID_BILLING };
  const answer = await ask(context, 'postal', () => context.services.postal.validate(address));
  if (answer === UNANSWERED) return { verdict: 'unchecked', message: '' };
  if (answer.deliverable) return { verdict: 'valid', message: '' };
  return { verdict: 'doubtful', message: answer.message ?? INVALID_BILLING };
}
