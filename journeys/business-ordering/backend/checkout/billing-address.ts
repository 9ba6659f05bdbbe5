import { findZip } from '../addresses/zips.ts';
import { isStateCode } from '../addresses/states.ts';
import { oneLine } from '../addresses/text.ts';
import { present } from '../contract/values.ts';
import type { BusinessRequest } from '../contract/checkout.generated.ts';

export interface BillingAddress {
  verdict: 'valid' | 'doubtful' | 'incomplete';
  /** Null when bills go to the service address. */
  line: string | null;
}

export function checkBillingAddress(form: BusinessRequest): BillingAddress {
  if (form['businessInfo.selected'] === 'Y') return { verdict: 'valid', line: null };

  const street = present(form['businessInfo.address']);
  const city = present(form['businessInfo.city']);
  const state = present(form['businessInfo.state'])?.toUpperCase();
  const zip = present(form['businessInfo.zipCode']) ?? '';
  const line = oneLine({ street, unit: present(form['businessInfo.unit']), city, state, zip });
  if (!street || !city || !state || !/^\d{5}$/.test(zip)) return { verdict: 'incomplete', line };

  const known = findZip(zip);
  const plausible = known ? known.state === state : isStateCode(state);
  return { verdict: plausible ? 'valid' : 'doubtful', line };
}
