import type { Flag } from '../database/flag.ts';

export type CheckoutTables = {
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
};
