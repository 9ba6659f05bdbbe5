import { stateCodeOf } from '../addresses/zips.ts';
import type { QualificationRequest } from '../contract/addresses.generated.ts';
import { present } from '../contract/values.ts';

/** The address that a visitor asked about, in their terms. It holds no contact details. */
export interface Enquiry {
  zip: string;
  city?: string;
  state: string;
  street: string;
  unit?: string;
  /** The most exact first. */
  ids: string[];
}

export function enquiryOf(request: Omit<QualificationRequest, 'BotCheckToken'>): Enquiry {
  const { AddressID, SublocationId, BaseAddressID, BaselocationId, houseNumber, streetName } = request;
  return {
    zip: request.zipCode,
    city: present(request.city),
    state: stateCodeOf(present(request.state) ?? ''),
    street: present(request.streetAddress) ?? `${houseNumber ?? ''} ${streetName ?? ''}`.trim(),
    unit: present(request.unit),
    ids: [AddressID, SublocationId, BaseAddressID, BaselocationId]
      .flatMap((id) => present(id) ?? [])
      .filter((id) => id !== '0'),
  };
}
