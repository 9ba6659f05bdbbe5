import type { Flag } from '../database/flag.ts';

export type Coverage = Record<'fibre' | 'hsi' | 'five_g' | 'c_band' | 'lte' | 'dedicated', Flag>;

/** A street address, or a unit in one. */
export type AddressRow = Coverage & {
  id: string;
  /** For a unit, its building. */
  base_id: string | null;
  zip: string;
  house_number: string;
  street_name: string;
  unit: string | null;
  /** Search keys of number and street, and of street alone. A unit has neither. */
  line_key: string | null;
  street_key: string | null;
};

export type AddressTables = {
  zips: { zip: string; city: string; alt_city: string; state: string };
  addresses: AddressRow;
};
