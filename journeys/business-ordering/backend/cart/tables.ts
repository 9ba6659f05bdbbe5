export type CartTables = {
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
};
