import type { WirelessOffer } from '../contract/addresses.generated.ts';

/** A street address, or a unit in one. */
export type AddressRow = {
  id: string;
  /** For a unit, its building. */
  base_id: string | null;
  zip: string;
  city: string;
  state: string;
  house_number: string;
  street_name: string;
  unit: string | null;
  /** Search keys of number and street, and of street alone. A unit has neither. */
  line_key: string | null;
  street_key: string | null;
  latitude: number | null;
  longitude: number | null;
  /** Names from TRAITS, a space apart. */
  traits: string;
  /** Faster plans are not sold here. */
  max_mbps: number | null;
  /** `units` marks a building that is known only from the rows of its units. */
  source: 'sample' | 'import' | 'units';
};

export type QualificationRow = {
  id: string;
  cart_id: string;
  visitor: string;
  /** For an arrival from another app, the hash of its link. */
  link_hash: string | null;
  /** Null for an address that is not listed. */
  address_id: string | null;
  /** An Enquiry, as JSON. */
  enquiry: string;
  /** How many times the visitor has asked again after a Retry. */
  repeats: number;
  /** The price quote whose number the visitor has shown that they know. */
  quote_number: string | null;
  created_at: string;
};

export type AddressTables = {
  addresses: AddressRow;
  price_quotes: { address_id: string; quote_number: string; order_number: string };
  wireless_accounts: { address_id: string; phone: string; status: Exclude<WirelessOffer['status'], 'FAILURE'> };
  qualifications: QualificationRow;
};
