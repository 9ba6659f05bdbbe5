import type { Kysely } from 'kysely';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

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

export type Tables = {
  zips: { zip: string; city: string; alt_city: string; state: string };
  addresses: AddressRow;
  carts: {
    id: string;
    /** Null for an address that is not listed, or not in a served state. */
    address_id: string | null;
    service_address: string;
    contract: 'TwoYears' | 'MonthToMonth';
    plan_id: string | null;
    router_id: string | null;
    billing_failures: number;
    updated_at: string;
  };
  sessions: { token_hash: string; cart_id: string; created_at: string };
  business_details: {
    cart_id: string;
    first_name: string;
    last_name: string;
    business_name: string;
    email: string;
    phone: string;
    /** Null when bills go to the service address. */
    billing_address: string | null;
    billing_verified: Flag;
  };
  orders: {
    order_number: string;
    reference: string;
    cart_id: string;
    /** The priced cart as JSON, in cents. */
    quote: string;
    placed_at: string;
  };
};

export type Db = Kysely<Tables>;
